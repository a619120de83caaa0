import { useStore } from '@nanostores/react';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from './api/index.ts';
import { Button } from './components/index.ts';
import { logOut } from './login/authentication.ts';
import { SiteStatusButton } from './SiteStatusButton.tsx';
import { $site } from './site.ts';

export function Header(): ReactNode {
  const { name } = useStore($site);
  const logout = useAction(logOut, 'The server was not told of the logout');

  return (
    <div className="mx-auto flex max-w-7xl items-center gap-1 px-4 pt-4 pb-2 sm:gap-2 sm:px-6">
      <div className="min-w-0 flex-1">
        <h1 className="font-semibold tracking-tight sm:text-base">{name} Admin Portal</h1>
        <p className="text-muted text-xs">Content Management & Analytics</p>
      </div>
      <SiteStatusButton />
      <Button size="small" icon={LogOut} pending={logout.pending} onClick={() => logout.run()}>
        <span className="max-sm:sr-only">Logout</span>
      </Button>
    </div>
  );
}
