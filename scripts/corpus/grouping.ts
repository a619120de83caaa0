import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cleanUrl } from '../../src/lib/clean-url.ts';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { apiClient } from '../../tests/support/client.ts';
import { startOutlets } from '../../tests/support/outlets.ts';

export interface GroupingScore {
  precision: number;
  recall: number;
  f1: number;
}

/** The corpus run fails below these. */
export const GROUPING_FLOOR = { precision: 0.93, f1: 0.85 };

/** A row of `week.jsonl`. Rows with the same `story` report one event. */
export interface Headline {
  title: string;
  summary: string;
  link: string;
  source: string;
  published: string;
  story: string;
}

export async function readHeadlines(dataFolder: string): Promise<Headline[]> {
  const lines = await readFile(join(dataFolder, 'headlines/week.jsonl'), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Serves the week as one feed for each outlet, fetches them, and scores the pairs of items. */
export async function scoreGrouping(dataFolder: string): Promise<GroupingScore> {
  const db = await openEmbedded({});
  try {
    await migrate(db);
    return await scoreFetches(db, [await readHeadlines(dataFolder)]);
  } finally {
    await db.destroy();
  }
}

/** `db` must be empty. Each list of headlines arrives in a fetch of its own. */
export async function scoreFetches(db: Database, fetches: Headline[][]): Promise<GroupingScore> {
  await insertAdministrator(db);
  const app = await startAppServer(db);
  const session = await app.newSession();
  const outlets = await startOutlets(
    apiClient(
      () => app.url,
      async () => session,
    ),
  );

  try {
    for (const headlines of fetches) {
      await outlets.deliver(
        headlines.map(({ source, summary, published, ...rest }) => ({
          ...rest,
          outlet: source,
          text: summary,
          date: published,
        })),
      );
    }
  } finally {
    await Promise.all([outlets.stop(), app.stop()]);
  }

  const items = await db.selectFrom('feedItems').select(['link', 'groupId']).execute();
  const groupOf = new Map(items.map(({ link, groupId }) => [link, groupId]));

  return scorePairs(
    fetches.flat().map(({ link, story }) => {
      const groupId = groupOf.get(cleanUrl(new URL(link).href));
      if (!groupId) throw new Error(`${link} was not stored and grouped.`);
      return { story, groupId };
    }),
  );
}

function scorePairs(items: { story: string; groupId: number }[]): GroupingScore {
  const pairsAlikeIn = (key: (item: (typeof items)[number]) => unknown): number =>
    [...Map.groupBy(items, key).values()].reduce(
      (sum, { length }) => sum + (length * (length - 1)) / 2,
      0,
    );

  const right = pairsAlikeIn(({ story, groupId }) => `${groupId} ${story}`);
  const found = pairsAlikeIn(({ groupId }) => groupId);
  const wanted = pairsAlikeIn(({ story }) => story);
  return { precision: right / found, recall: right / wanted, f1: (2 * right) / (found + wanted) };
}
