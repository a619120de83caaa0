import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Snapshot } from '../../document/snapshot.ts';
import { messageOf } from '../../lib/errors.ts';
import { isDatabaseDown } from '../../server/platform/db/errors.ts';
import type { Services, StaticSite } from '../../server/platform/services.ts';
import { noteBuildEnded, noteBuildStarted } from '../../server/site/rebuilds.ts';
import { takeSnapshot } from '../../server/workflows/snapshot.ts';
import type { Front } from '../http/front.ts';
import { buildKey } from './build-key.ts';
import { buildSite } from './build-site.ts';
import type { BuiltSite } from './built-site.ts';
import { changeTimesOf, outdatedPaths } from './outdated-paths.ts';
import { SiteStore } from './site-store.ts';

/** Changes that follow the first within this time get into the same build. */
const GATHER_MS = 500;

const OUTAGE_POLL_MS = 1000;

/** Keeps the one-machine host's static site current, one build at a time. */
export class SiteBuilder {
  private readonly store: SiteStore;
  private readonly stopping = new AbortController();
  private site: BuiltSite | undefined;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly services: Services,
    private readonly adminPath: string,
    private readonly front: Pick<Front, 'show' | 'withdraw'>,
    private readonly log: (line: string) => void,
  ) {
    this.store = new SiteStore(services.settings.dataDir);
  }

  get current(): BuiltSite {
    if (!this.site) throw new Error('The site has not been built yet.');
    return this.site;
  }

  /** Builds unless the last build is still right. If that fails, an older site is better than none. */
  async start(): Promise<StaticSite> {
    this.site = await this.store.loadCurrent();
    await rm(this.store.work, { recursive: true, force: true, maxRetries: 5 });

    const snapshot = await takeSnapshot(this.services, this.adminPath);
    if (this.site?.buildKey !== (await buildKey(snapshot))) {
      this.log('Building the site…');
      await noteBuildStarted(this.services);

      const failure = await this.tryBuild(async () => snapshot);
      if (failure && this.site?.adminPath !== this.adminPath) throw new Error(failure);
      await noteBuildEnded(this.services, failure);
    }
    await this.show(this.current);

    return {
      ...this.services.site,
      shell: async () => this.current.shell,
      deployedVersion: () => this.current.contentVersion,
      rebuild: async () => {
        this.inTurn(() => this.rebuild()).catch(console.error);
      },
    };
  }

  /** An issue or a page that was edited or taken down is rendered by the server until it is built again. */
  async withdrawChanged(): Promise<void> {
    await this.front.withdraw(await outdatedPaths(this.services, this.current));
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.inTurn(() => {});
  }

  private async show(site: BuiltSite): Promise<void> {
    const { files, notFound } = site;

    // An issue may have changed again during the build, and its page must not come back meanwhile.
    const outdated = new Set(await outdatedPaths(this.services, site));
    await this.front.show({
      files: new Map([...files].filter(([path]) => !outdated.has(path))),
      notFound,
    });

    this.site = site;
    await this.withdrawChanged();
  }

  private async rebuild(): Promise<void> {
    const failure = await this.tryBuild(async () => {
      await sleep(GATHER_MS, undefined, { signal: this.stopping.signal });
      return this.onceDatabaseAnswers(() => takeSnapshot(this.services, this.adminPath));
    });
    if (this.stopping.signal.aborted) return;

    this.log(failure ?? 'The site has been rebuilt.');
    await this.onceDatabaseAnswers(() => noteBuildEnded(this.services, failure));
  }

  /** A build that an outage ended could not say so, and would hold up the next until its time limit. */
  private async onceDatabaseAnswers<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isDatabaseDown(error)) throw error;
        await sleep(OUTAGE_POLL_MS, undefined, { signal: this.stopping.signal });
      }
    }
  }

  /** Returns why the build failed, if it did. The old site then stays up. */
  private async tryBuild(getSnapshot: () => Promise<Snapshot>): Promise<string | undefined> {
    const id = randomUUID();
    const workFolder = join(this.store.work, id);
    const timeLimit = AbortSignal.timeout(this.services.site.buildTimeoutMs);
    const signal = AbortSignal.any([this.stopping.signal, timeLimit]);

    try {
      const snapshot = await getSnapshot();
      const { contentVersion, adminPath } = snapshot;
      const record = {
        id,
        contentVersion,
        adminPath,
        issues: changeTimesOf(snapshot.issues),
        pages: changeTimesOf(snapshot.pages),
        buildKey: await buildKey(snapshot),
      };

      const output = await buildSite(snapshot, { workFolder, signal });
      const site = await this.store.install(output, record, this.site);
      await this.onceDatabaseAnswers(() => this.show(site));
      return undefined;
    } catch (error) {
      return `The site could not be built: ${messageOf(error)}`;
    } finally {
      await rm(workFolder, { recursive: true, force: true, maxRetries: 5 }).catch(console.error);
    }
  }
}
