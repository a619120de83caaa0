import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../../migrations/index.ts';
import { applyMigrations, migrate } from '../../../src/server/platform/db/migrate.ts';
import { hasDatabase, openEmptyDatabase } from '../../support/database.ts';

test.skipIf(!hasDatabase())('applies each migration once, and refuses a newer schema', async () => {
  const db = await openEmptyDatabase();
  onTestFinished(() => db.destroy());

  const applied = await Promise.all([migrate(db), migrate(db)]);
  expect(applied.flat()).toEqual(Object.keys(migrations));

  await sql`insert into kysely_migration values ('999-later', now()::text)`.execute(db);
  await expect(migrate(db)).rejects.toThrow('newer Watchdesk');
});

test.skipIf(!hasDatabase())(
  "takes a private feed's token out of the links of format 2",
  async () => {
    const db = await openEmptyDatabase();
    onTestFinished(() => db.destroy());
    await db.transaction().execute((trx) => applyMigrations(trx, '022-production'));

    const [feed, link] = [
      'https://paid.example/feed?token=opensesame',
      'https://paid.example/feed?token=opensesame#1',
    ];
    const outlets = JSON.stringify([{ name: 'Paid', url: link }]);
    await sql`insert into feeds (name, url, category, priority, active, created_at)
    values ('Paid', ${feed}, 'cybersecurity', 9, true, now())`.execute(db);
    await sql`insert into groups (outlets, created_at) values (${outlets}, now())`.execute(db);
    await sql`insert into news (group_id, auto_title, auto_summary, auto_severity, auto_category, source, source_url, published_at)
    values (1, 'A fix', '', 'low', 'Security', 'Paid', ${link}, now())`.execute(db);
    await migrate(db);

    const url = 'https://paid.example/feed#1';
    expect(await db.selectFrom('news').select('sourceUrl').execute()).toEqual([{ sourceUrl: url }]);
    expect(await db.selectFrom('groups').select('outlets').execute()).toEqual([
      { outlets: [{ name: 'Paid', url }] },
    ]);
  },
);
