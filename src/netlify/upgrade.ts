// A build only rehearses an upgrade, since the previous release serves until this one is live, and
// for good if the deploy fails. The first function of this release to need the database migrates it.
import type { Database } from '../server/platform/db/database.ts';
import { isOutdated, migrate } from '../server/platform/db/migrate.ts';
import type { Settings } from '../server/platform/settings.ts';
import { pinFeedOrigin } from '../server/site/feed-origin.ts';

let isCurrent = false;

/** It asks the database once in the life of a function's instance. */
export async function finishUpgrade(db: Database, settings: Settings): Promise<void> {
  if (!isCurrent && (await isOutdated(db))) {
    await migrate(db);
    await pinFeedOrigin({ db, settings });
  }
  isCurrent = true;
}
