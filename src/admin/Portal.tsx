import { useStore } from '@nanostores/react';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import type { SiteIdentity } from '../document/site.ts';
import { $session } from './api/index.ts';
import { ConfirmDialog } from './components/confirm.tsx';
import { Toaster } from './components/Toaster.tsx';
import { LoginScreen } from './login/LoginScreen.tsx';
import { Shell } from './Shell.tsx';
import { $site } from './site.ts';

/** The login replaces the shell without leaving the page, so stores and address outlast a session. */
export function Portal({ site }: { site: SiteIdentity }): ReactNode {
  // Not an effect: the first render of the children reads it.
  useState(() => $site.set(site));
  const session = useStore($session);

  return (
    <Tooltip.Provider delayDuration={700} skipDelayDuration={300}>
      {session ? <Shell /> : <LoginScreen />}
      <ConfirmDialog />
      <Toaster />
    </Tooltip.Provider>
  );
}
