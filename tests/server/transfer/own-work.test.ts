import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backUpNow } from '../../../src/server/transfer/backup/kept-backups.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { reindexOutdated } from '../../../src/server/workflows/reindex.ts';
import { useFolder } from '../../support/backups.ts';
import { logIn } from '../../support/client.ts';
import { publishIssue } from '../../support/issues.ts';
import { BREACH, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, groupOf } = useNewsroom();
const { admin, visitor } = server;
const inFolder = useFolder();

const UNTOUCHED = {
  outlet: 'Post',
  title: 'Fernhollow opens a museum of old modems',
  text: 'Soon.',
};

test("Netlify's daily backup brings back the work on the Desk, and an issue's results", async () => {
  await deliver(...VPN, ...BREACH, LAW, UNTOUCHED);
  const [vpn, breach, law, untouched] = await Promise.all(
    [VPN[0], BREACH[0], LAW, UNTOUCHED].map(groupOf),
  );
  const clipping = { text: 'A passage', source: 'Ledger', url: 'https://ledger.example/a' };
  await admin.post(`/api/admin/desk/groups/${vpn}/clippings`, clipping);
  await admin.post('/api/admin/inbox', { url: 'https://blog.example/post', note: 'Read this' });
  const item = (await admin.get('/api/admin/news')).body.find(({ groupId }) => groupId === breach);
  await admin.put(`/api/admin/news/${item.id}`, { title: 'Door codes stolen' });
  const { mergeId } = (await admin.post('/api/admin/desk/merge', { groupIds: [breach, law] })).body;
  const results = `/api/admin/newsletters/${(await publishIssue(admin)).id}/results`;
  await admin.put(results, { recipients: 120, opens: 60 });

  // What is derived must not pull an untouched story into the backup.
  await server.db.deleteFrom('reportTurns').execute();
  const reports = await server.db.selectFrom('feedItems').select(['id', 'groupId']).execute();
  const [reportId, otherId] = [vpn, untouched].map(
    (story) => reports.find(({ groupId }) => groupId === story).id,
  );
  await server.db.insertInto('reportTurns').values({ reportId, otherId }).execute();

  async function work(session) {
    const paths = [
      `/api/admin/desk/groups/${vpn}/items`,
      '/api/admin/desk?view=inbox',
      '/api/admin/news',
      results,
    ];
    return Promise.all(paths.map(async (path) => (await visitor.get(path, session)).body));
  }
  const before = await work(await logIn(visitor));
  expect(before).toMatchObject([
    { length: 3 },
    [{ note: 'Read this' }],
    {},
    { email: { opens: 60 } },
  ]);

  const { name } = await backUpNow(server.services);
  writeFileSync(inFolder(name), await server.services.backups.read(name));
  await restoreBackup(server.services, inFolder(name), { replace: true });
  await reindexOutdated(server.services, Number.POSITIVE_INFINITY);

  const session = await logIn(visitor);
  const read = async (path) => (await visitor.get(`/api/admin/${path}`, session)).text;
  expect(await work(session)).toEqual(before);
  expect(await read(`desk/groups/${vpn}/reading`)).toContain('A passage');
  expect(await read('rss-items')).not.toContain(UNTOUCHED.title);

  const undone = await visitor.post(`/api/admin/desk/merges/${mergeId}/undo`, {}, session);
  expect(undone.body.groupIds.toSorted()).toEqual([breach, law].toSorted());
});
