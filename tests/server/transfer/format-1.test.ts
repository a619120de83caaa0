// Users have files and databases like these, so the fixtures never change. A migration that
// reshapes their rows on purpose says so here.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { migrate } from '../../../src/server/platform/db/migrate.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { apiClient, logIn } from '../../support/client.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const fixture = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/format-1/${name}`, import.meta.url));

/** A restore asks for a build, which these record. */
const CHANGED_BY_RESTORE = ['site_state', 'deploys'];

/** Of a credential's slow hash, only a hash is kept, since it seals the second factor. */
const hashedAgain = (value) =>
  value?.replace(/(?<=^scrypt\$.*\$)[^$]+$/, (key) => hash('sha256', key, 'base64url')) ?? null;

const STORY_FIELDS = ['title', 'description', 'source', 'excerpt', 'category', 'severity'];

/** Issues are stored as blocks now. `expectFormerBodies` looks for what these held. */
const CONVERTED = {
  login_attempts: ['attempts', 'aimed_at'],
  newsletters: ['template', 'content', 'unused_text', 'takeaways'],
  stories: ['position', 'published_date', ...STORY_FIELDS],
  revisions: ['draft'],
};

function savedTables() {
  const lines = readFileSync(fixture('backup.jsonl'), 'utf8').trim().split('\n');
  const tables: { table: string; columns: string[]; rows: string[] }[] = [];

  for (const line of lines.slice(1, -1).map((text) => JSON.parse(text))) {
    if (Array.isArray(line)) tables.at(-1).rows.push(JSON.stringify(line.map(hashedAgain)));
    else tables.push({ ...line, rows: [] });
  }
  return tables.filter(({ table }) => !CHANGED_BY_RESTORE.includes(table));
}

async function expectEveryRow() {
  await server.db.transaction().execute(async (trx) => {
    await sql`set local timezone = 'UTC'`.execute(trx);

    for (const { table, columns, rows } of savedTables()) {
      const isKept = (_, at: number) => !CONVERTED[table]?.includes(columns[at]);
      const values = sql.join(columns.filter(isKept).map((name) => sql`${sql.id(name)}::text`));
      const found = await sql<{ values: string[] }>`
        select to_json(array[${values}]) as values from ${sql.id(table)}
        ${table === 'revisions' ? sql`where reason <> 'set-aside'` : sql``}
      `.execute(trx);

      expect(rows, table).not.toEqual([]);
      expect(found.rows.map((row) => JSON.stringify(row.values)).sort(), table).toEqual(
        rows.map((row) => JSON.stringify(JSON.parse(row).filter(isKept))).sort(),
      );
    }
  });
}

async function expectFormerBodies(read) {
  const rowsOf = (name: string) => {
    const { columns, rows } = savedTables().find(({ table }) => table === name);
    return rows.map((row) =>
      Object.fromEntries(JSON.parse(row).map((one, at) => [columns[at], one])),
    );
  };

  for (const { id, template, content, takeaways } of rowsOf('newsletters')) {
    const stories = rowsOf('stories')
      .filter((story) => story.newsletter_id === id)
      .toSorted((one, other) => one.position - other.position)
      .map((story) => ({
        ...Object.fromEntries(STORY_FIELDS.map((field) => [field, story[field]])),
        publishedDate: story.published_date ?? '',
      }));
    expect(await read(`/api/admin/newsletters/${id}`)).toMatchObject(
      template === 'stories' ? { stories, takeaways } : { content },
    );
  }
  for (const { id, newsletter_id, draft } of rowsOf('revisions')) {
    const { unusedText, content, ...kept } = JSON.parse(draft);
    expect(await read(`/api/admin/newsletters/${newsletter_id}/revisions/${id}`)).toMatchObject({
      ...kept,
      ...(kept.template === 'freetext' && { content }),
    });
  }
}

async function expectWorkingSite() {
  server.setTime('2025-06-10T08:00:00Z');
  const session = await logIn(server.visitor);
  const admin = apiClient(
    () => server.url,
    async () => session,
  );
  const read = async (path: string) => (await admin.get(path)).body;

  await expectFormerBodies(read);
  expect((await read('/api/newsletters/latest')).content).toContain('<strong>today</strong>');
  expect((await read('/api/newsletters/from-before')).content).toContain('Café 🔐');
  expect((await read('/api/news'))[0]).toMatchObject({
    title: 'Examplesoft Gateway is under attack',
    cves: [{ id: 'CVE-2025-990001', knownExploited: true }],
  });
  expect(await read('/api/admin/rss-feeds')).toMatchObject([{ name: 'Example Wire' }]);
  expect((await read('/api/admin/dashboard')).analytics.totalPageViews).toBe(2);

  const found = await read('/api/search?q=CVE-2025-990001');
  expect(found.map((result) => result.title)).toEqual(
    expect.arrayContaining(['Gateway flaw', 'Examplesoft Gateway is under attack']),
  );

  const issue = { title: 'Onward', summary: 'After the move.', content: 'Text.' };
  expect((await admin.post('/api/admin/newsletters', issue)).body).toMatchObject({
    id: 4,
    issueNumber: 4,
  });
}

it('restores the backup whole', async () => {
  const { skippedTables } = await restoreBackup(server.services, fixture('backup.jsonl'));

  expect(skippedTables).toEqual([]);
  await expectEveryRow();
  await expectWorkingSite();
});

it('migrates the database whole', async () => {
  const script = `drop schema public cascade; create schema public; ${readFileSync(fixture('database.sql'))}`;
  // Embedded Postgres takes one statement a query.
  await sql.raw(`do $do$ begin execute $script$${script}$script$; end $do$`).execute(server.db);

  await migrate(server.db);

  await expectEveryRow();
  await expectWorkingSite();
});
