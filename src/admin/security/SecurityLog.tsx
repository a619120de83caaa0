import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SecurityEvent } from '../../contract/auth.ts';
import { Badge, classes, EmptyState, Section, Time, type Tone } from '../components/index.ts';

const LOOKS: Partial<Record<string, { dot: string; tone: Tone }>> = {
  critical: { dot: 'bg-red-600', tone: 'danger' },
  high: { dot: 'bg-orange-500', tone: 'warning' },
  warning: { dot: 'bg-yellow-400', tone: 'neutral' },
  info: { dot: 'bg-blue-500', tone: 'outline' },
};

export function SecurityLog({ events }: { events: SecurityEvent[] }): ReactNode {
  return (
    <Section
      title="Security Event Log"
      actions={
        <p className="text-muted text-xs max-sm:hidden">
          Newest first. A repeated refusal is one entry.
        </p>
      }
    >
      {events.length === 0 ? (
        <EmptyState icon={Shield} title="No events yet">
          Come back to review logins, blocks, refused requests, publishing and deletion.
        </EmptyState>
      ) : (
        <ul
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label="Security events"
          className="-mt-3 max-h-96 divide-y overflow-y-auto border-b"
        >
          {events.map((event) => (
            <Entry key={event.id} {...event} />
          ))}
        </ul>
      )}
    </Section>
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
    <li className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-baseline gap-x-3 py-2 pr-2 wrap-anywhere md:grid-cols-[auto_minmax(0,1fr)_16rem_4.5rem_9.5rem]">
      <span className={classes('size-2 rounded-full', dot)} />
      <div>
        <p className="text-small">
          <span className="font-medium">{event.replaceAll('_', ' ').toUpperCase()}</span>
          {repeats > 1 && <span className="text-muted"> × {repeats}</span>}
        </p>
        {detail && <p className="text-muted text-small">{detail}</p>}
      </div>
      <p className="text-muted text-xs max-md:order-1 max-md:col-span-2 max-md:col-start-2">
        {actor && `${actor} · `}
        <span className="font-mono">{ipAddress}</span>
      </p>
      <Badge tone={tone} className="justify-self-start">
        {severity}
      </Badge>
      <p className="text-muted text-xs tabular-nums max-md:order-2 max-md:col-start-2 md:text-right">
        <Time value={timestamp} as="exact" />
      </p>
    </li>
  );
}
