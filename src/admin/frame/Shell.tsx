import { useStore } from '@nanostores/react';
import { Tabs } from 'radix-ui';
import { type ReactNode, Suspense, useEffect } from 'react';
import { SiteLogo } from '../../ui/Logo.tsx';
import { useAccount } from '../api/index.ts';
import { useWatchedSiteStatus } from '../api/site-status.ts';
import { Footer } from '../components/Footer.tsx';
import { Loading, useIsWide } from '../components/index.ts';
import { Collector } from '../inbox/Collector.tsx';
import { BlocksNotice } from '../login/BlocksNotice.tsx';
import { $tab, navigate, toTabId } from '../navigation.ts';
import { useCurrentSite } from '../site.ts';
import { JumpDialog } from './JumpDialog.tsx';
import { PhoneBar } from './PhoneBar.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TabBoundary } from './TabBoundary.tsx';
import { TABS } from './tabs.ts';

/** The portal after login. */
export function Shell(): ReactNode {
  const { name, logo } = useCurrentSite();
  const status = useWatchedSiteStatus();
  const isWide = useIsWide();
  const asked = useStore($tab);
  const { data: account, error } = useAccount();

  const tab = TABS[asked].adminOnly && account?.role === 'editor' ? 'overview' : asked;
  const { label, Content, adminOnly } = TABS[tab];
  const awaitsRole = adminOnly && !account && !error;

  useEffect(() => {
    document.title = `${label} · ${name} Admin Portal`;
  }, [label, name]);

  return (
    <SiteLogo value={logo}>
      <Tabs.Root
        value={tab}
        onValueChange={(id) => navigate(toTabId(id))}
        activationMode="manual"
        orientation={isWide ? 'vertical' : 'horizontal'}
        className="pb-bar lg:pl-58"
      >
        {isWide ? (
          <header className="fixed inset-y-0 left-0 z-30 w-58 border-r bg-sidebar">
            <Sidebar groups={['Weekly', 'Site', 'Administration']} status={status} />
          </header>
        ) : (
          <PhoneBar status={status} />
        )}

        <div className="tab-column flex min-h-frame flex-col">
          <main className="flex-1">
            <BlocksNotice />
            {/* Named here, since a phone shows some tabs only in its menu. */}
            <Tabs.Content
              key={tab}
              value={tab}
              tabIndex={-1}
              aria-label={label}
              aria-labelledby={undefined}
              className="outline-none"
            >
              <TabBoundary>
                <Suspense fallback={<Loading>Loading...</Loading>}>
                  {awaitsRole ? <Loading>Loading...</Loading> : <Content />}
                </Suspense>
              </TabBoundary>
            </Tabs.Content>
          </main>
          {/* The editor has it under the text, where it doesn't push the panel up. */}
          {tab !== 'editor' && <Footer />}
        </div>
      </Tabs.Root>
      <JumpDialog />
      <Collector />
    </SiteLogo>
  );
}
