import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SecurityEvent } from '../../contract/auth.ts';
import { Badge, Card, classes, EmptyState, Time, type Tone } from '../components/index.ts';

const LOOKS: Partial<Record<string, { dot: string; tone: Tone }>> = {
  critical: { dot: 'bg-red-600', tone: 'danger' },
  high: { dot: 'bg-orange-500', tone: 'warning' },
  warning: { dot: 'bg-yellow-400', tone: 'neutral' },
  info: { dot: 'bg-blue-500', tone: 'outline' },
};

export function SecurityLog({ events }: { events: SecurityEvent[] }): ReactNode {
  return (
    <Card title="Security Event Log" description="Newest first. A repeated refusal is one entry.">
      {events.length === 0 ? (
        <EmptyState icon={Shield} title="No events yet">
          Come back to review logins, blocks, refused requests, publishing and deletion.
        </EmptyState>
      ) : (
        <ul
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label="Security events"
          className="max-h-96 divide-y overflow-y-auto border-t"
        >
          {events.map((event) => (
            <Entry key={event.id} {...event} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function Entry({
  event,
  severity,
  ipAddress,
  detail,
  actor,
  repeats,
  timestamp,
}: SecurityEvent): ReactNode {
  const { dot = 'bg-gray-400', tone } = LOOKS[severity] ?? {};

  return (
    <li className="flex gap-3 py-2.5 pr-2">
      <span className={classes('mt-1.5 size-2 shrink-0 rounded-full', dot)} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <div className="flex items-start justify-between gap-3">
          <p>
            <span className="font-medium">{event.replaceAll('_', ' ').toUpperCase()}</span>
            {repeats > 1 && <span className="text-muted"> × {repeats}</span>}
          </p>
          <Badge tone={tone}>{severity}</Badge>
        </div>
        {detail && <p className="text-muted">{detail}</p>}
        <p className="mt-0.5 flex flex-wrap justify-between gap-x-3 text-muted text-xs">
          <span>
            {actor && `${actor} · `}
            <span className="font-mono">{ipAddress}</span>
          </span>
          <Time value={timestamp} as="exact" />
        </p>
      </div>
    </li>
  );
}
