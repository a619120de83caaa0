import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { describeCounts } from '../../server/transfer/backup/content.ts';
import { IncompleteBackupError } from '../../server/transfer/backup/incomplete.ts';
import { writeBackup } from '../../server/transfer/backup/write-backup.ts';
import type { Command } from './command.ts';

export const backup: Command = {
  name: 'backup',
  parameters: ['FILE'],
  flags: [],
  summary: 'Save database and pictures, compressed if FILE ends in .gz',
  onlyReads: true,

  async run({ services, args: [file = ''], cwd, print }) {
    const path = resolve(cwd, file);
    const counts = await writeBackup(services, path).catch((error: unknown) => {
      if (error instanceof IncompleteBackupError) {
        error.message +=
          '\nCheck DATA_DIR. For a site on Netlify, set NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN.';
      }
      throw error;
    });
    const kilobytes = Math.ceil((await stat(path)).size / 1024).toLocaleString('en-US');

    print(`Saved ${describeCounts(counts)} to ${path} (${kilobytes} KB).`);
    print('The file holds the hashes of your credentials. Keep it private.');
  },
};
