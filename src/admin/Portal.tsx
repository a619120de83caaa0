import { useStore } from '@nanostores/react';
import { Tooltip } from 'radix-ui';
import { type ReactNode, Suspense, useState } from 'react';
import type { SiteIdentity } from '../document/site.ts';
import { $session } from './api/index.ts';
import { ConfirmDialog } from './components/confirm.tsx';
import { loaded } from './components/loaded.ts';
import { Toaster } from './components/Toaster.tsx';
import { Shell } from './frame/Shell.tsx';
import { $invitation } from './login/authentication.ts';
import { LoginScreen } from './login/LoginScreen.tsx';
import { $site } from './site.ts';

const InvitationScreen = loaded(
  async () => (await import('./login/InvitationScreen.tsx')).InvitationScreen,
);

/** The login replaces the shell without leaving the page, so stores and address outlast a session. */
export function Portal({ site }: { site: SiteIdentity }): ReactNode {
  // Not an effect: the first render of the children reads it.
  useState(() => $site.set(site));

  return (
    <Tooltip.Provider delayDuration={700} skipDelayDuration={300}>
      <Screen />
      <ConfirmDialog />
      <Toaster />
    </Tooltip.Provider>
  );
}

function Screen(): ReactNode {
  const session = useStore($session);
  const invitation = useStore($invitation);

  if (invitation)
    return (
      <Suspense>
        <InvitationScreen key={invitation} token={invitation} />
      </Suspense>
    );
  return session ? <Shell /> : <LoginScreen />;
}
