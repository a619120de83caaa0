import type { ReactNode } from 'react';
import type { OpenSession } from '../../contract/account.ts';
import { api, useAction, useQuery } from '../api/index.ts';
import { Badge, Button, LoadError, Section, Time } from '../components/index.ts';
import { refreshSecurity } from './refresh-security.ts';

// In this order, since each user agent also names those after it.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

export function SessionsCard(): ReactNode {
  const { data: sessions = [], error, reload } = useQuery('GET /api/admin/account/sessions');
  const endOthers = useAction(
    () => api('DELETE /api/admin/account/sessions').finally(refreshSecurity),
    'Sessions not ended',
  );

  return (
    <Section
      title="Your Sessions"
      description="Where you are logged in. If you don’t know one, end it and change your password."
      actions={
        sessions.length > 1 && (
          <Button size="small" pending={endOthers.pending} onClick={() => endOthers.run()}>
            End all others
          </Button>
        )
      }
    >
      {error && <LoadError title="Unable to load your sessions" error={error} onRetry={reload} />}
      <ul aria-label="Your sessions" className="-mt-2 divide-y">
        {sessions.map((session) => (
          <SessionRow key={session.id} {...session} />
        ))}
      </ul>
    </Section>
  );
}

function SessionRow({
  id,
  current,
  userAgent,
  ipAddress,
  createdAt,
  lastSeenAt,
}: OpenSession): ReactNode {
  const end = useAction(
    () =>
      api('DELETE /api/admin/account/sessions/:id', { params: { id } }).finally(refreshSecurity),
    'Session not ended',
  );

  return (
    <li className="flex items-center gap-3 py-2.5 last:pb-0">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p>
          <span className="mr-1 font-medium">{deviceOf(userAgent)}</span>{' '}
          <span className="font-mono text-muted text-xs">{ipAddress}</span>
        </p>
        <p className="text-muted text-xs">
          Since <Time value={createdAt} />
          {!current && (
            <>
              {' · '}Last used <Time value={lastSeenAt} as="relative" />
            </>
          )}
        </p>
      </div>
      {current ? (
        <Badge tone="accent">This one</Badge>
      ) : (
        <Button size="small" pending={end.pending} onClick={() => end.run()}>
          End
        </Button>
      )}
    </li>
  );
}

function deviceOf(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return names.join(' on ') || userAgent || 'Unknown browser';
}
