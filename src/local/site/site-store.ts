import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DAY } from '../../lib/dates.ts';
import { filesIn, readIfPresent, writeWhole } from '../files.ts';
import { ASSETS, type BuildRecord, type BuiltSite, loadSite } from './built-site.ts';

/** Tabs that were opened before an upgrade still load their scripts for this long. */
const RETIRED_ASSET_LIFETIME = 30 * DAY;

/** The built sites under DATA_DIR. One small file names the current one, so it changes at once. */
export class SiteStore {
  readonly work: string;
  private readonly builds: string;
  private readonly retired: string;
  private readonly pointer: string;

  constructor(dataDir: string) {
    const root = resolve(dataDir, 'site');
    this.work = join(root, 'work');
    this.builds = join(root, 'builds');
    this.retired = join(root, 'retired-assets');
    this.pointer = join(root, 'current.json');
  }

  async loadCurrent(): Promise<BuiltSite | undefined> {
    const text = await readIfPresent(this.pointer);
    if (!text) return undefined;

    const record: BuildRecord = JSON.parse(text);
    const folder = join(this.builds, record.id);
    return existsSync(folder) ? loadSite(record, folder, this.retired) : undefined;
  }

  /** Makes `output` the current site. The previous one stays, for requests that are under way. */
  async install(output: string, record: BuildRecord, previous?: BuildRecord): Promise<BuiltSite> {
    const folder = join(this.builds, record.id);
    await mkdir(this.builds, { recursive: true });
    await rename(output, folder);
    if (previous) await this.retireAssets(join(this.builds, previous.id), folder);

    const site = await loadSite(record, folder, this.retired);
    await writeWhole(this.pointer, JSON.stringify(record));

    for (const id of await readdir(this.builds)) {
      if (id !== record.id && id !== previous?.id)
        await rm(join(this.builds, id), { recursive: true });
    }
    return site;
  }

  private async retireAssets(oldFolder: string, newFolder: string): Promise<void> {
    await mkdir(this.retired, { recursive: true });

    for (const name of await filesIn(this.retired)) {
      const { ctimeMs } = await stat(join(this.retired, name));
      if (ctimeMs < Date.now() - RETIRED_ASSET_LIFETIME) await rm(join(this.retired, name));
    }
    for (const name of await filesIn(join(oldFolder, ASSETS))) {
      if (existsSync(join(newFolder, ASSETS, name))) continue;
      await copyFile(join(oldFolder, ASSETS, name), join(this.retired, name));
    }
  }
}
