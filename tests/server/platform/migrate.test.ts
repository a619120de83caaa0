import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../../migrations/index.ts';
import { migrate } from '../../../src/server/platform/db/migrate.ts';
import { hasDatabase, openEmptyDatabase } from '../../support/database.ts';

test.skipIf(!hasDatabase())('applies each migration once, and refuses a newer schema', async () => {
  const db = await openEmptyDatabase();
  onTestFinished(() => db.destroy());

  const applied = await Promise.all([migrate(db), migrate(db)]);
  expect(applied.flat()).toEqual(Object.keys(migrations));

  await sql`insert into kysely_migration values ('999-later', now()::text)`.execute(db);
  await expect(migrate(db)).rejects.toThrow('newer Watchdesk');
});
