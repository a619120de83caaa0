import type { Database } from './db/database.ts';
import type { FileStore } from './files/file-store.ts';
import type { CacheTag } from './http/caching.ts';
import type { Settings } from './settings.ts';

/** Everything that a host (Netlify, or one machine) hands to the server. */
export interface Services {
  db: Database;
  files: FileStore;
  settings: Settings;
  now(): Date;
  site: StaticSite;
  purgeCache(tags: CacheTag[]): Promise<void>;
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
