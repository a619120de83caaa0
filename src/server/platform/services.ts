import type { Database } from './db/database.ts';
import type { FileStore } from './files/file-store.ts';
import type { CacheTag } from './http/caching.ts';
import type { Settings } from './settings.ts';

/** Everything that a host (Netlify, or one machine) hands to the server. */
export interface Services {
  db: Database;
  files: FileStore;
  /** Where the daily backups are kept. */
  backups: FileStore;
  /** Adds a file to `backups`. A host without it has time and room only for the editor's own work. */
  writeWholeBackup?(services: Services, name: string): Promise<void>;
  /** Runs a long read, on a host where that would otherwise hold up every request. */
  readAtLength?<T>(read: (db: Database) => Promise<T>): Promise<T>;
  /** Where tracking calls wait, on a host whose database they must not wake. */
  trackingQueue?: Queue;
  settings: Settings;
  now(): Date;
  site: StaticSite;
  purgeCache(tags: CacheTag[]): Promise<void>;
}

/** Lines of ASCII, of up to 595 characters. A removed one may be listed for another minute. */
export interface Queue {
  add(line: string): Promise<void>;
  pages(): AsyncIterable<string[]>;
  remove(line: string): Promise<void>;
}

export interface StaticSite {
  /** The prebuilt page, with placeholders, that functions render into. */
  shell(): Promise<string>;
  /** The content version of the site that is being served, or null before the first build. */
  deployedVersion(): number | null;
  /** Starts a build without waiting for it. Where it is absent, changes wait for a host. */
  rebuild?(): Promise<void>;
  /** How long a build may take before it counts as lost. */
  buildTimeoutMs: number;
  /** How often the host runs the scheduled work. */
  scheduleMinutes: number;
  platform: 'netlify' | 'local';
}
