// What the release fixtures can't hold: rows written while an upgrade deployed, and leaky links.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { newIssueSchema } from '../../../src/contract/issues.ts';
import { findIssue } from '../../../src/server/issues/queries.ts';
import { findRevision, keepRevision, listRevisions } from '../../../src/server/issues/revisions.ts';
import { applyMigrations, migrate } from '../../../src/server/platform/db/migrate.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

async function goBackToRelease(): Promise<void> {
  await sql`drop schema public cascade`.execute(server.db);
  await sql`create schema public`.execute(server.db);
  await server.db.transaction().execute((trx) => applyMigrations(trx, '022-production'));
}

test('a row that the first release saved last has its text, and its older blocks for good', async () => {
  const { db } = server;
  const blocks = [{ kind: 'brief', id: 'b', markdown: 'Older.', groupId: null }];
  await goBackToRelease();
  await sql`
    insert into newsletters (
      slug, title, summary, author, issue_number, read_time, publication_date, template, content,
      takeaways, topics, created_at, updated_at, version, blocks_version, blocks
    ) values (
      's', 'T', 'S', 'A', 1, 5, '2025-06-09', 'freetext', 'Newer.',
      '', '[]', now(), now(), 2, 1, ${JSON.stringify(blocks)}::text::jsonb
    )
  `.execute(db);

  await migrate(db);
  const issue = await findIssue(db, 1);
  for (let version = 3; version < 30; version++) {
    await keepRevision(db, { ...issue, version }, 'save', new Date());
  }

  const oldest = (await listRevisions(db, 1)).at(-1);
  expect(issue.blocks).toEqual([{ kind: 'text', id: 'text', markdown: 'Newer.' }]);
  expect(await findRevision(db, 1, oldest.id)).toMatchObject({ reason: 'set-aside', blocks });
});

test('an issue’s links lose their wrappers and a feed’s token, and quoted ones stay', async () => {
  const { db } = server;
  const wrapped =
    'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example%2Fb&data=ana%40corp.example';
  const bodyWith = (sourceUrl: string, url: string) => ({
    topics: [{ title: 'T', sourceUrl }],
    blocks: [
      { kind: 'story', id: 's', sourceUrl, otherOutlets: [{ name: 'Paid', url }] },
      { kind: 'brief', id: 'b', markdown: `News. ([Paid](${url}))` },
      { kind: 'text', id: 't', markdown: `The lure was \`${wrapped}\`.` },
    ],
  });
  const stored = sql`${JSON.stringify(bodyWith(wrapped, 'https://paid.example/feed?token=Sesame42#3'))}::text::jsonb`;
  await goBackToRelease();
  await sql`
    insert into feeds (name, url, category, priority, created_at)
    values ('Paid', 'https://paid.example/feed?token=Sesame42', 'cybersecurity', 5, now())
  `.execute(db);
  await sql`
    insert into newsletters (
      slug, title, summary, author, issue_number, read_time, publication_date, template, content,
      takeaways, topics, created_at, updated_at, version, blocks_version, blocks
    ) values (
      's', 'T', 'S', 'A', 1, 5, '2025-06-09', 'stories', '',
      '', ${stored} -> 'topics', now(), now(), 1, 1, ${stored} -> 'blocks'
    )
  `.execute(db);
  await sql`
    insert into revisions (newsletter_id, reason, published, version, draft, created_at)
    values (1, 'save', false, 1, ${stored}, now())
  `.execute(db);

  await migrate(db);
  const clean = bodyWith('https://a.example/b', 'https://paid.example/feed#3');
  expect(await findIssue(db, 1)).toMatchObject(clean);
  expect(await findRevision(db, 1, 1)).toMatchObject(clean);

  const { topics } = newIssueSchema.parse({ topics: [{ title: 'T', sourceUrl: wrapped }] });
  expect(topics).toMatchObject(clean.topics);
});
