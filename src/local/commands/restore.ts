import { resolve } from 'node:path';
import { describeCounts } from '../../server/transfer/backup/content.ts';
import { describeMissing, restorePictures } from '../../server/transfer/backup/pictures.ts';
import { verifyBackup } from '../../server/transfer/backup/read-backup.ts';
import { restoreBackup } from '../../server/transfer/backup/restore-backup.ts';
import type { Command } from './command.ts';
import { rebuildNote } from './rebuild-note.ts';

export const restore: Command = {
  name: 'restore',
  parameters: ['FILE'],
  flags: ['only-pictures'],
  summary: 'Load a backup into a database without issues, feeds or news',
  replaces: (flags) => !flags['only-pictures'],

  async run({ services, args: [file = ''], flags, cwd, print }) {
    const path = resolve(cwd, file);
    if (flags['only-pictures']) {
      await verifyBackup(path);
      const missing = await restorePictures(services.files, path);
      return print(missing.length > 0 ? describeMissing(missing) : 'The pictures are restored.');
    }

    const restored = await restoreBackup(services, path);
    const { counts, skippedTables, createdAt, missingPictures } = restored;

    print(`Restored ${describeCounts(counts)} from the backup of ${createdAt}.`);
    if (missingPictures.length > 0) {
      print(describeMissing(missingPictures));
      print('A daily backup keeps its pictures in the folder "media" beside it.');
    }
    if (counts.pictures && services.settings.databaseUrl && !services.settings.netlifyAccess) {
      print(
        'The pictures are in DATA_DIR. For a site on Netlify, set NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN, and repeat this with --only-pictures.',
      );
    }
    if (skippedTables.length > 0) {
      print(`Left out, as they are not Watchdesk's tables: ${skippedTables.join(', ')}.`);
    }
    print(
      counts.administrators
        ? 'Log in with the credentials of that time, or run "watchdesk admin reset".'
        : 'The backup has no administrator. Run "watchdesk admin reset" to create one.',
    );
    print(await rebuildNote(services));
  },
};
