import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { revealBidi } from '../../lib/bidi.ts';
import { Logo } from '../../ui/Logo.tsx';
import { $site } from '../site.ts';

/** The e-mail as an inbox lists it. It is as wide as a phone, and cuts off where that would. */
export function InboxRow({ subject, preview }: { subject: string; preview: string }): ReactNode {
  const site = useStore($site);

  return (
    <figure
      aria-label="In the inbox"
      className="flex max-w-94 gap-3 rounded-lg border bg-surface px-3 py-2.5"
    >
      <span className="grid size-9 shrink-0 place-items-center overflow-hidden rounded-full bg-sunken">
        <Logo src={site.logo} className="h-5" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-2">
          <span className="truncate font-semibold">{site.name}</span>
          <span className="text-muted text-xs">now</span>
        </p>
        <p className="truncate font-medium">{revealBidi(subject)}</p>
        <p className="line-clamp-2 text-muted text-small wrap-anywhere">{revealBidi(preview)}</p>
      </div>
    </figure>
  );
}
