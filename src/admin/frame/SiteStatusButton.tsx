import { CircleAlert, CircleCheck, CircleHelp, LoaderCircle } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import type { SiteStatus } from '../../contract/site.ts';
import { counted } from '../../lib/text.ts';
import { api, type Query, useAction } from '../api/index.ts';
import { Button, classes } from '../components/index.ts';

const STATES = {
  live: {
    label: 'Site live',
    icon: <CircleCheck className="text-success" />,
    meaning: 'The static site shows everything that is published.',
  },
  building: {
    label: 'Site building',
    icon: <LoaderCircle className="animate-spin text-accent" />,
    meaning:
      'A new issue can already be read at its address. The other pages follow when the build ends.',
  },
  failed: {
    label: 'Build failed',
    icon: <CircleAlert className="text-danger" />,
    meaning: 'Readers still see the previous version of the site.',
  },
  unknown: {
    label: 'Status unknown',
    icon: <CircleHelp className="text-muted" />,
    meaning: 'The state of the site could not be read.',
  },
};

export function SiteStatusButton({ status }: { status: Query<SiteStatus> }): ReactNode {
  const { data, error, reload } = status;
  const retry = useAction(
    () => api('POST /api/admin/site-status/retry'),
    'The build could not be started',
  );
  if (!data && !error) return null;

  const state = error || !data ? 'unknown' : data.state;
  const { label, icon, meaning } = STATES[state];
  const reason = error?.reason ?? data?.message;

  return (
    <Popover.Root onOpenChange={(open) => open && reload()}>
      <Popover.Trigger
        className={classes('place', state === 'failed' && 'bg-danger-soft text-danger')}
      >
        {icon}
        <span aria-live="polite">{label}</span>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Site status"
          side="top"
          align="start"
          sideOffset={6}
          collisionPadding={16}
          className="card z-50 max-h-(--radix-popover-content-available-height) w-80 overflow-y-auto space-y-3 p-4 shadow-lg outline-none"
        >
          <p>{meaning}</p>
          {reason && (
            <p className="whitespace-pre-wrap rounded-md bg-sunken p-2 font-mono text-xs wrap-anywhere">
              {reason}
            </p>
          )}
          {data && (
            <p className="text-muted">
              {counted(
                data.deploysThisMonth,
                data.platform === 'netlify' ? 'Netlify deploy' : 'build',
              )}{' '}
              this month
            </p>
          )}

          {state === 'failed' && (
            <Button
              size="small"
              variant="primary"
              pending={retry.pending}
              onClick={() => retry.run()}
            >
              Retry
            </Button>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
