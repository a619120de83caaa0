import type { ReactNode } from 'react';
import { Logo } from '../../ui/Logo.tsx';
import { $site } from '../site.ts';

/** The page around the login and an invitation. */
export function Entrance({ children }: { children: ReactNode }): ReactNode {
  const { name, logo } = $site.get();

  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 bg-sidebar p-4">
      <p className="flex flex-col items-center gap-3 text-center font-semibold text-2xl tracking-tight">
        <Logo src={logo} className="h-11" />
        {name}
      </p>
      <div className="card w-full max-w-100 rounded-xl p-6 shadow-xs sm:p-8">{children}</div>
    </main>
  );
}
