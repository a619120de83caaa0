import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { logSecurityEvent, NO_CLIENT } from '../../server/platform/security-log.ts';
import type { Services } from '../../server/platform/services.ts';
import { countContent, describeCounts } from '../../server/transfer/backup/content.ts';
import { describeMissing, IncompleteBackupError } from '../../server/transfer/backup/incomplete.ts';
import { momentInName } from '../../server/transfer/backup/kept-backups.ts';
import { restorePictures } from '../../server/transfer/backup/pictures.ts';
import { verifyBackup } from '../../server/transfer/backup/read-backup.ts';
import { type Restored, restoreBackup } from '../../server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../server/transfer/backup/write-backup.ts';
import { reindexOutdated } from '../../server/workflows/reindex.ts';
import { backupsFolder } from '../daily-backup.ts';
import type { Command } from './command.ts';
import { rebuildNote } from './rebuild-note.ts';

/** The scheduled work does the rest. */
const REINDEX_MS = 20_000;

export const restore: Command = {
  name: 'restore',
  parameters: ['FILE'],
  flags: ['replace', 'only-pictures'],
  summary: 'Load a backup into an empty site, or with --replace over one that has content',
  replaces: (flags) => !flags['only-pictures'],

  async run({ services, args: [file = ''], flags, cwd, print }) {
    const path = resolve(cwd, file);
    if (flags['only-pictures']) {
      await verifyBackup(path);
      const missing = await restorePictures(services.files, path);
      if (missing.length > 0) throw new Error(describeMissing(missing));
      return print('The pictures are restored.');
    }

    if (flags.replace && (await countContent(services.db))) {
      await verifyBackup(path);
      print(`What the site has now is saved in ${await saveReplaced(services)}.`);
    }

    const restored = await restoreBackup(services, path, { replace: flags.replace });
    const { counts, skippedTables, createdAt, missingPictures } = restored;
    await logSecurityEvent(services, 'backup_restored', NO_CLIENT, `That of ${createdAt}`);
    await reindexOutdated(services, Date.now() + REINDEX_MS);

    print(`Restored ${describeCounts(counts)} from the backup of ${createdAt}.`);
    if (missingPictures.length > 0) {
      print(describeMissing(missingPictures));
      print('A daily backup keeps its pictures in the folder "media" beside it.');
    }
    if (skippedTables.length > 0) {
      print(`Left out, as they are not Watchdesk's tables: ${skippedTables.join(', ')}.`);
    }
    for (const line of describeUsers(restored)) print(line);
    print(await rebuildNote(services));
  },
};

async function saveReplaced(services: Services): Promise<string> {
  const folder = backupsFolder(services.settings.dataDir);
  const path = resolve(folder, `before-restore-${momentInName(services.now())}.jsonl.gz`);
  await mkdir(folder, { recursive: true, mode: 0o700 });

  return writeBackup(services, path).then(
    () => path,
    (error: unknown) => {
      // A restore removes no picture's file, so one that is lost is no reason to stop.
      if (error instanceof IncompleteBackupError) return error.path;
      throw error;
    },
  );
}

function describeUsers({ usersBefore, users }: Restored): string[] {
  if (users.length === 0) {
    return ['The backup has no administrator. Run "watchdesk admin reset" to create one.'];
  }
  const back = users.filter((email) => !usersBefore.includes(email));
  const gone = usersBefore.filter((email) => !users.includes(email));

  return [
    ...(back.length > 0
      ? [
          `These users come back with the backup: ${back.join(', ')}.`,
          'If you have removed one of them since, remove them again in the portal.',
        ]
      : []),
    ...(gone.length > 0 ? [`Not in the backup, and so no longer users: ${gone.join(', ')}.`] : []),
    'Log in with the credentials of that time, or run "watchdesk admin reset".',
  ];
}
