import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/server/transfer/backup/restore-backup.ts';
import { RELEASES } from '../support/release/fixtures.ts';
import { expectStoredWork } from '../support/release/stored-work.ts';
import { startOutsideWorld } from '../support/release/tour.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

/** The changelog gives the upgrade step for each. */
const REMOVED_ROUTES = ['PUT /api/admin/desk/muted-words'];
/** The changelog has an upgrade step for each. */
const WITHDRAWN = /\b(unusedText|place\.storyId)\b/;

/** Every field with its type, such as `[].stories[].title: string`. Null fits any type. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (value === null || value === undefined) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];

  return [path, ...Object.entries(value).flatMap(([key, own]) => fieldsOf(own, `${path}.${key}`))];
}

/** The fields that came back as they were sent, which shows that they were taken. */
function echoedBy({ sent = {}, body = {} }) {
  return Object.keys(sent).filter((field) => isDeepStrictEqual(sent[field], body[field]));
}

test.for(RELEASES)('the routes take and answer the fields of release $commit', async (release) => {
  const outside = await startOutsideWorld();
  server.configure(outside.settings);
  const today = await release.takeTour(server.url, outside.url).finally(outside.stop);

  for (const [name, then] of Object.entries(release.json('answers.json'))) {
    if (REMOVED_ROUTES.includes(then.route)) continue;

    // A free text no longer holds the stories that it once had. A revision does.
    if (then.body?.template === 'freetext') then.body.stories = [];

    const now = today[name];
    const missing = (read) =>
      [...new Set(read(then))].filter((one) => !read(now).includes(one) && !WITHDRAWN.test(one));

    expect.soft(now.status, name).toBe(then.status);
    expect
      .soft(
        missing(({ headers }) => headers),
        name,
      )
      .toEqual([]);
    expect
      .soft(
        missing(({ body }) => fieldsOf(body)),
        name,
      )
      .toEqual([]);
    expect.soft(missing(echoedBy), name).toEqual([]);
  }
});

test.for(RELEASES)('a backup of release $commit opens whole', async (release) => {
  await restoreBackup(server.services, release.file('backup.jsonl.gz'));

  await expectStoredWork(release, server.url);
});
