import { useStore } from '@nanostores/react';
import { Tabs } from 'radix-ui';
import { type ReactNode, Suspense, useEffect } from 'react';
import { SiteLogo } from '../ui/Logo.tsx';
import { useAccount, useLatest } from './api/index.ts';
import { Loading } from './components/index.ts';
import { focusQuietly } from './components/Tabs.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { BlocksNotice } from './login/BlocksNotice.tsx';
import { $tab, navigate, TAB_IDS, toTabId } from './navigation.ts';
import { useCurrentSite } from './site.ts';
import { TabBoundary } from './TabBoundary.tsx';
import { TABS } from './tabs.ts';

/** The portal after login. */
export function Shell(): ReactNode {
  const { name, logo } = useCurrentSite();
  const asked = useStore($tab);
  const { data: account, error } = useAccount();
  const role = useLatest(account)?.role;

  const tab = TABS[asked].adminOnly && role === 'editor' ? 'overview' : asked;
  const { label, Content, adminOnly } = TABS[tab];
  const awaitsRole = adminOnly && !role && !error;
  const offered = TAB_IDS.filter((id) => id === tab || role === 'admin' || !TABS[id].adminOnly);

  useEffect(() => {
    document.title = `${label} · ${name} Admin Portal`;
  }, [label, name]);

  return (
    <Tabs.Root
      value={tab}
      onValueChange={(id) => navigate(toTabId(id))}
      activationMode="manual"
      className="flex min-h-dvh flex-col"
    >
      <header className="border-b bg-surface">
        <Header />
        <Tabs.List
          aria-label="Portal"
          className="mx-auto -mb-px grid max-w-7xl grid-cols-4 px-1 sm:grid-cols-6 lg:flex lg:flex-wrap lg:px-3"
        >
          {offered.map((id) => {
            const { icon: Icon, label } = TABS[id];
            return (
              <Tabs.Trigger
                key={id}
                value={id}
                onMouseDown={focusQuietly}
                className="flex h-10 shrink-0 items-center justify-center gap-2 rounded-t-md border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink max-sm:text-xs/tight lg:px-3"
              >
                <Icon className="size-4 max-xl:hidden" />
                {label}
              </Tabs.Trigger>
            );
          })}
        </Tabs.List>
      </header>

      <main className="mx-auto w-full max-w-7xl flex-1 px-4 py-6 sm:px-6 sm:py-8">
        <BlocksNotice />
        <Tabs.Content key={tab} value={tab} tabIndex={-1} className="outline-none">
          <TabBoundary>
            <Suspense fallback={<Loading>Loading...</Loading>}>
              <SiteLogo value={logo}>
                {awaitsRole ? <Loading>Loading...</Loading> : <Content />}
              </SiteLogo>
            </Suspense>
          </TabBoundary>
        </Tabs.Content>
      </main>

      <Footer />
    </Tabs.Root>
  );
}
