import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import { startAppServer } from '../support/app-server.ts';
import { apiClient } from '../support/client.ts';
import { createIssue } from '../support/issues.ts';
import { newDataFolder } from '../support/site.ts';

test('a full disk is named and logged, loses nothing, and passes by itself', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());

  // Filling a real disk takes a file system of one's own, and so root.
  let freeMb = 1000;
  const db = await openEmbedded({ folder: join(newDataFolder(), 'database') }, () => freeMb);
  const app = await startAppServer(db);
  onTestFinished(app.stop);
  const session = await app.newSession();
  const admin = apiClient(
    () => app.url,
    async () => session,
  );
  const save = () =>
    admin.post('/api/admin/newsletters', { title: 'Late', summary: 'A.', content: 'B.' });

  await createIssue(admin, { title: 'Acknowledged' });
  freeMb = 14;
  expect(await save()).toMatchObject({
    status: 507,
    body: { code: 'DISK_FULL', message: expect.stringContaining('14 MB are free') },
  });
  expect(errors).toHaveBeenCalledWith(expect.stringContaining('disk is full'));
  expect((await app.visitor.get('/api/news')).status).toBe(200);

  // Postgres spins like this when a transaction has filled the disk under it.
  const spin = sql`do $$ begin loop end loop; end $$`;
  await expect(spin.execute(db)).rejects.toThrow('disk is full');
  expect((await save()).status).toBe(507);

  freeMb = 1000;
  expect((await save()).status).toBe(201);
  const titles = (await admin.get('/api/admin/newsletters')).body.map(({ title }) => title);
  expect(titles).toEqual(['Late', 'Acknowledged']);

  freeMb = 0;
  await db.destroy();
});
