import { useStore } from '@nanostores/react';
import { Menu, X } from 'lucide-react';
import { Dialog, Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import type { SiteStatus } from '../../contract/site.ts';
import type { Query } from '../api/index.ts';
import { classes } from '../components/index.ts';
import { $parameters, $tab, TAB_IDS } from '../navigation.ts';
import { $site } from '../site.ts';
import { $isJumping } from './JumpDialog.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TabLink } from './TabLink.tsx';
import { TABS } from './tabs.ts';

const WEEKLY = TAB_IDS.filter((id) => TABS[id].group === 'Weekly');

/** The weekly tabs and a menu, under the thumb, so that the work starts at the top of the screen. */
export function PhoneBar({ status }: { status: Query<SiteStatus> }): ReactNode {
  const { name } = useStore($site);
  const tab = useStore($tab);
  const [isOpen, setOpen] = useState(false);
  const hasFailed = status.data?.state === 'failed';

  useEffect(() => $parameters.listen(() => setOpen(false)), []);
  useEffect(() => $isJumping.listen(() => setOpen(false)), []);

  return (
    <header className="fixed inset-x-0 bottom-0 z-30 flex h-bar border-t bg-sidebar sm:px-[15vw]">
      <h1 className="sr-only">{name} Admin Portal</h1>
      <Tabs.List aria-label="Weekly work" className="flex flex-5">
        {WEEKLY.map((id) => (
          <TabLink key={id} id={id} inBar />
        ))}
      </Tabs.List>

      <Dialog.Root open={isOpen} onOpenChange={setOpen}>
        <Dialog.Trigger
          aria-description={hasFailed ? 'Build failed' : undefined}
          className={classes('bar-place', !WEEKLY.includes(tab) && 'text-accent')}
        >
          <Menu />
          Menu
          {hasFailed && <span className="absolute top-1.5 ml-7 size-2 rounded-full bg-danger" />}
        </Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 z-40 bg-black/40" />
          <Dialog.Content
            aria-describedby={undefined}
            className="fixed inset-y-0 right-0 z-40 w-76 max-w-full border-l bg-sidebar shadow-2xl outline-none"
          >
            <Dialog.Title className="sr-only">Menu</Dialog.Title>
            <Dialog.Close
              aria-label="Close"
              className="absolute top-3 right-2 rounded-md p-2.5 text-muted hover:text-ink"
            >
              <X className="size-4" />
            </Dialog.Close>
            <Sidebar groups={['Site', 'Administration']} status={status} />
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </header>
  );
}
