// What the release fixtures can't hold: rows that were written while an upgrade deployed.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findIssue } from '../../../src/server/issues/queries.ts';
import { findRevision, keepRevision, listRevisions } from '../../../src/server/issues/revisions.ts';
import { applyMigrations, migrate } from '../../../src/server/platform/db/migrate.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

test('a row that the first release saved last has its text, and its older blocks for good', async () => {
  const { db } = server;
  const blocks = [{ kind: 'brief', id: 'b', markdown: 'Older.', groupId: null }];
  await sql`drop schema public cascade`.execute(db);
  await sql`create schema public`.execute(db);
  await db.transaction().execute((trx) => applyMigrations(trx, '022-production'));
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
