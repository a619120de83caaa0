import { MINUTE } from '../lib/dates.ts';
import type { Database } from '../server/platform/db/database.ts';
import { folderStore } from '../server/platform/files/folder-store.ts';
import type { Services } from '../server/platform/services.ts';
import type { Settings } from '../server/platform/settings.ts';
import { backupsFolder, writeWholeBackup } from './daily-backup.ts';
import { dataFolderStore } from './file-store.ts';

/** The services of a command, or of a host before its first build. Changes wait for a host. */
export function servicesWithoutSite(db: Database, settings: Settings): Services {
  return {
    db,
    files: dataFolderStore(settings),
    backups: folderStore(backupsFolder(settings.dataDir)),
    writeWholeBackup,
    settings,
    now: () => new Date(),
    purgeCache: async () => {},
    site: {
      shell: () => Promise.reject(new Error('The site has not been built yet.')),
      deployedVersion: () => null,
      buildTimeoutMs: 20 * MINUTE,
      scheduleMinutes: 1,
      platform: 'local',
    },
  };
}
