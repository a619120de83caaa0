import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { HOUR } from '../../../src/lib/dates.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const run = () => runScheduledWork(server.services, Date.now() + 60_000);
const dueTimes = () => server.db.selectFrom('chores').selectAll().orderBy('name').execute();

test('daily jobs run once a day', async () => {
  expect(await run()).toEqual([]);
  const first = await dueTimes();
  expect(first).not.toEqual([]);

  server.advance(23 * HOUR);
  await run();
  expect(await dueTimes()).toEqual(first);

  server.advance(2 * HOUR);
  await run();
  for (const [at, { dueAt }] of (await dueTimes()).entries()) {
    expect(dueAt.getTime()).toBeGreaterThan(first[at].dueAt.getTime());
  }
});

test('a job that fails stops no later one', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  await sql`alter table newsletters rename scheduled_for to broken`.execute(server.db);
  const failed = await run();
  await sql`alter table newsletters rename broken to scheduled_for`.execute(server.db);
  errors.mockRestore();

  expect(failed).toEqual(['due issues']);
  expect(await dueTimes()).not.toEqual([]);
});
