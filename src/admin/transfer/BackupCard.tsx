import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { KeptBackup } from '../../contract/transfer.ts';
import { after, DAY, formatDay, utcDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { api, refresh, useAction, useIsAdmin, useQuery } from '../api/index.ts';
import {
  Badge,
  Button,
  IconButton,
  LoadError,
  Notice,
  Section,
  toast,
} from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { backupFile } from './backup-file.ts';

export function BackupCard(): ReactNode {
  return (
    <Section
      title="Backups"
      description="Issues, pages, settings, users, feeds and your choices are backed up every day, outside the database."
    >
      {useIsAdmin() ? (
        <Backups />
      ) : (
        <p className="text-muted">An administrator can download them.</p>
      )}
    </Section>
  );
}

function Backups(): ReactNode {
  const backups = useQuery('GET /api/admin/backups');
  const [progress, setProgress] = useState('');

  const download = useAction(async (kept?: KeptBackup) => {
    setProgress('');
    const { name } = kept ?? (await api('POST /api/admin/backups'));
    refresh('/api/admin/backups');
    await save(name, setProgress);
  }, 'Failed to download the backup');

  const daily = backups.data?.filter((backup) => backup.daily) ?? [];

  return (
    <div className="space-y-4">
      {backups.error && (
        <LoadError
          title="Failed to load the backups"
          error={backups.error}
          onRetry={() => refresh('/api/admin/backups')}
        />
      )}
      <Trouble newest={daily[0]} />

      <Button icon={Download} pending={download.pending} onClick={() => download.run()}>
        {download.pending ? `Collecting${progress}...` : 'Download a Backup'}
      </Button>

      {backups.data && daily.length === 0 && (
        <p className="text-muted">
          There is no daily backup yet. The first is made within six hours of your first work.
        </p>
      )}
      {daily.length > 0 && (
        <ul className="rows" aria-label="Daily backups">
          {daily.map((backup) => (
            <li key={backup.name} className="flex items-center gap-2 py-1">
              <span className="grow">{formatDay(backup.day, 'long')}</span>
              {!backup.complete && <Badge tone="danger">Incomplete</Badge>}
              <IconButton
                icon={Download}
                label={`Download the backup of ${formatDay(backup.day, 'long')}`}
                disabled={download.pending}
                onClick={() => download.run(backup)}
              />
            </li>
          ))}
        </ul>
      )}

      <p className="text-muted text-small">
        A download has the pictures too, and the hashes of all logins, so keep it private. To load
        it, run <Code>npm run cli -- restore FILE</Code> in a checkout, or{' '}
        <Code>watchdesk restore FILE</Code> where Watchdesk is installed.
      </p>
    </div>
  );
}

async function save(name: string, onProgress: (text: string) => void): Promise<void> {
  const { file, pictures, missing } = await backupFile(name, onProgress);

  if (missing > 0) {
    saveFile(name.replace(/(\.incomplete)?\.jsonl/, '.incomplete.jsonl'), file);
    const description = `No file was found for ${counted(missing, 'picture')}. All else is in it.`;
    toast({ title: 'The backup is incomplete', description, variant: 'danger' });
  } else {
    saveFile(name, file);
    toast({ title: 'Backup ready', description: `It holds ${counted(pictures, 'picture')}.` });
  }
}

function Trouble({ newest }: { newest: KeptBackup | undefined }): ReactNode {
  if (!newest) return null;

  if (newest.day < utcDay(after(new Date(), -DAY))) {
    return (
      <Notice tone="danger">
        There has been no daily backup since {formatDay(newest.day, 'long')}. The server’s log says
        why.
      </Notice>
    );
  }
  if (newest.complete) return null;

  return (
    <Notice tone="danger">
      The last daily backup is incomplete, because a picture’s file is missing. The server’s log
      names it.
    </Notice>
  );
}

function Code({ children }: { children: string }): ReactNode {
  return (
    <code className="whitespace-nowrap rounded bg-sunken px-1 py-0.5 font-mono text-ink text-xs">
      {children}
    </code>
  );
}
