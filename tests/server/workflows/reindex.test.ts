import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { runCommand } from '../../../src/local/commands/index.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import { reindexOutdated } from '../../../src/server/workflows/reindex.ts';
import { publishIssue } from '../../support/issues.ts';
import { useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, desk, news } = useNewsroom();
const { admin, visitor } = server;

const CVE = 'CVE-2031-10533';

async function derived() {
  return {
    found: (await visitor.get('/api/search?q=quillgate')).body.map(({ title }) => title).sort(),
    covered: (await visitor.get(`/api/cves/${CVE}`)).body.coverage.length,
    mentions: (await server.db.selectFrom('cveMentions').select('cveId').execute()).length,
    ratings: [...(await desk()), ...(await news())].map(({ severity }) => severity),
  };
}

/** Leaves what other rules might have derived. */
async function spoil({ outdated }) {
  const statements = [
    'delete from search_news',
    'delete from passages',
    'delete from cve_mentions',
    `update groups set severity = 'low'`,
    `update news set auto_severity = 'low'`,
    ...(outdated ? [`update groups set rules = 'old'`, `update newsletters set rules = ''`] : []),
  ];
  for (const statement of statements) await sql.raw(statement).execute(server.db);
}

async function fill() {
  await deliver(...VPN);
  for (const title of ['One', 'Two']) {
    await publishIssue(admin, { title, content: `Patch ${CVE} in Quillgate.` });
  }
  return derived();
}

test('the scheduled work rebuilds what older rules derived, and only that', async () => {
  const before = await fill();
  const later = Date.now() + 60_000;
  expect(await reindexOutdated(server.services, later)).toEqual({ issues: 0, stories: 0 });

  await spoil({ outdated: true });
  expect(await derived()).not.toEqual(before);
  const { rebuilds } = server.host;
  await runScheduledWork(server.services, later);

  expect(await derived()).toEqual(before);
  expect(server.host.rebuilds).toBe(rebuilds);
});

test('a run that is out of time takes one step, and the next goes on', async () => {
  const before = await fill();
  await spoil({ outdated: true });

  expect(await reindexOutdated(server.services, Date.now())).toEqual({ issues: 1, stories: 1 });
  expect(await reindexOutdated(server.services, Date.now())).toEqual({ issues: 1, stories: 0 });
  expect(await derived()).toEqual(before);
});

test('an old story keeps the outlets of its pruned reports', async () => {
  await fill();
  await server.db.deleteFrom('feedItems').where('title', '=', VPN[1].title).execute();
  await sql`update groups set rules = '', created_at = now() - interval '100 days'`.execute(
    server.db,
  );

  await reindexOutdated(server.services, Date.now() + 60_000);

  expect((await news())[0].otherOutlets).toHaveLength(2);
});

test('the command rebuilds everything at once', async () => {
  const before = await fill();
  await spoil({ outdated: false });

  const lines = [];
  const call = { name: 'reindex', args: [], flags: {}, cwd: '.', administrator: {} };
  await runCommand(server.services, call, (line) => lines.push(line));

  expect(lines).toEqual(['Reindexed 2 issues and 1 story.']);
  expect(await derived()).toEqual(before);
});
