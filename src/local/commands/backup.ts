import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { describeCounts } from '../../server/transfer/backup/content.ts';
import { describeMissing } from '../../server/transfer/backup/pictures.ts';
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
    const missing: string[] = [];
    const counts = await writeBackup(services, path, { onMissing: (name) => missing.push(name) });
    const kilobytes = Math.ceil((await stat(path)).size / 1024).toLocaleString('en-US');

    print(`Saved ${describeCounts(counts)} to ${path} (${kilobytes} KB).`);
    if (missing.length > 0) {
      print(describeMissing(missing));
      print('Check DATA_DIR, or for a site on Netlify, NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN.');
    }
    print('The file holds the hashes of your credentials. Keep it private.');
  },
};
