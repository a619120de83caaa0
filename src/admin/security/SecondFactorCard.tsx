import { type ReactNode, Suspense, useState } from 'react';
import { counted } from '../../lib/text.ts';
import { useQuery } from '../api/index.ts';
import { Badge, Button, LoadError, Notice, Section } from '../components/index.ts';
import { loaded } from '../components/loaded.ts';
import type { Task } from './SecondFactorDialog.tsx';

// It brings the QR encoder.
const SecondFactorDialog = loaded(
  async () => (await import('./SecondFactorDialog.tsx')).SecondFactorDialog,
);

export function SecondFactorCard(): ReactNode {
  const { data: status, error, reload } = useQuery('GET /api/admin/account/second-factor');
  const [task, setTask] = useState<Task>();

  return (
    <Section
      title="Second Factor"
      description="A code from an authenticator app, asked for at each of your logins."
      actions={
        status && (
          <Badge tone={status.enabled ? 'success' : 'neutral'}>
            {status.enabled ? 'On' : 'Off'}
          </Badge>
        )
      }
    >
      {error && <LoadError title="Unable to load its state" error={error} onRetry={reload} />}
      {status?.enabled === false && (
        <Button onClick={() => setTask('setUp')}>Set up a second factor</Button>
      )}
      {status?.lastCodeShown && (
        <Notice tone="warning" className="mb-4">
          You logged in with your last recovery code. Before you log out, make new ones, or turn the
          second factor off and set it up again.
        </Notice>
      )}
      {status?.enabled && (
        <div className="flex flex-wrap items-center gap-2">
          <p className="flex-1 basis-48">
            {counted(status.recoveryCodesLeft, 'recovery code')} left
          </p>
          <Button onClick={() => setTask('renew')}>New recovery codes</Button>
          <Button onClick={() => setTask('turnOff')}>Turn off</Button>
        </div>
      )}
      {task && (
        <Suspense>
          <SecondFactorDialog
            task={task}
            needsCode={task !== 'setUp' && !status?.lastCodeShown}
            onClose={() => setTask(undefined)}
          />
        </Suspense>
      )}
    </Section>
  );
}
