import { useStore } from '@nanostores/react';
import { ArrowUpRight, LogOut, Search } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import type { SiteStatus } from '../../contract/site.ts';
import { Logo } from '../../ui/Logo.tsx';
import { type Query, useAccount, useAction } from '../api/index.ts';
import { IconButton } from '../components/index.ts';
import { logOut } from '../login/authentication.ts';
import { $site } from '../site.ts';
import { $isJumping } from './JumpDialog.tsx';
import { SiteStatusButton } from './SiteStatusButton.tsx';
import { TabLink } from './TabLink.tsx';
import { ThemeChoice } from './ThemeChoice.tsx';
import { TABS, type TabGroup, useOfferedTabs } from './tabs.ts';

interface SidebarProps {
  groups: TabGroup[];
  status: Query<SiteStatus>;
}

/** At the side of a wide window, and in the menu of a narrow one. */
export function Sidebar({ groups, status }: SidebarProps): ReactNode {
  const { name } = useStore($site);
  const offered = useOfferedTabs();

  return (
    <div className="flex h-full flex-col gap-3 overflow-y-auto p-3 *:shrink-0">
      <div className="px-2.5 pt-2">
        <h1 className="flex items-center gap-2.5 font-semibold leading-tight tracking-tight wrap-anywhere">
          <Logo className="h-7" />
          <span>
            {name} <span className="block font-normal text-muted text-xs">Admin Portal</span>
          </span>
        </h1>
        <p className="mt-1.5 whitespace-nowrap text-[0.6875rem]/4 text-muted tracking-tight">
          Content Management & Analytics
        </p>
      </div>

      <button
        type="button"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => $isJumping.set(true)}
        className="place bg-surface font-normal shadow-xs ring-1 ring-line"
      >
        <Search />
        <span className="flex-1">Jump to…</span>
        <kbd aria-hidden className="key max-lg:hidden">
          {/Mac/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K'}
        </kbd>
      </button>

      <Tabs.List aria-label="Portal" className="space-y-px">
        {groups.map((group) => (
          <Fragment key={group}>
            {group !== 'Weekly' && (
              <p aria-hidden className="px-2.5 pt-5 pb-1 text-muted text-xs first:pt-1">
                {group}
              </p>
            )}
            {offered
              .filter((id) => TABS[id].group === group)
              .map((id) => (
                <TabLink key={id} id={id} />
              ))}
          </Fragment>
        ))}
      </Tabs.List>

      <div className="mt-auto space-y-px">
        <a href="/" target="_blank" rel="noreferrer" className="place">
          <ArrowUpRight />
          View site
        </a>
        <SiteStatusButton status={status} />
      </div>
      <UserRow />
    </div>
  );
}

function UserRow(): ReactNode {
  const { data: account } = useAccount();
  const logout = useAction(logOut, 'The server was not told of the logout');

  return (
    <div className="flex items-center gap-1 border-t pt-3 pl-2.5">
      <p className="min-w-0 flex-1 truncate font-medium text-small" title={account?.email}>
        {account?.name}
      </p>
      <ThemeChoice />
      <IconButton
        size="small"
        icon={LogOut}
        label="Logout"
        pending={logout.pending}
        onClick={() => logout.run()}
      />
    </div>
  );
}
