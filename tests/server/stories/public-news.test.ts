import { describe, expect, it } from 'vitest';
import { insertNews } from '../../support/news-rows.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, news, desk } = useNewsroom();
const { admin, visitor } = server;

async function listed(query: string) {
  const { body, headers } = await visitor.get(`/api/news?${query}`);
  return { titles: body.map(({ title }) => title), total: Number(headers.get('X-Total-Count')) };
}

describe('the top stories', () => {
  it('are in the order of the Desk, and older ones only fill the page', async () => {
    await deliver(
      ...VPN.map((report) => ({ ...report, date: daysAgo(3) })),
      ...BREACH.map((report) => ({ ...report, date: daysAgo(2) })),
      LAW,
    );
    await admin.post('/api/admin/rss-feeds/process');
    await insertNews(server.db, [{ title: 'Huge, a month ago', date: daysAgo(30) }]);
    await server.db.updateTable('groups').set({ importance: 99 }).where('title', '=', '').execute();

    const week = [VPN[0].title, BREACH[0].title, LAW.title];
    expect((await desk()).map(({ title }) => title)).toEqual(week);
    expect(await listed('sort=top')).toEqual({ titles: [...week, 'Huge, a month ago'], total: 4 });
    expect(await listed('sort=top&limit=1')).toEqual({ titles: [VPN[0].title], total: 4 });
    expect((await listed('')).titles[0]).toBe(LAW.title);

    const [lead] = await news('?sort=top');
    await admin.put(`/api/admin/news/${lead.id}`, { hidden: true });
    expect((await listed('sort=top')).titles[0]).toBe(BREACH[0].title);
  });

  it.each(['sort=best', 'sort=top&before=1', `q=${'x'.repeat(201)}`])(
    'refuse %s',
    async (query) => {
      expect((await visitor.get(`/api/news?${query}`)).status).toBe(400);
    },
  );
});

it('filters all the news by words and their beginnings in any spelling and case, with true counts', async () => {
  const others = JSON.stringify([{ name: 'Post', url: '', headline: 'Tessaly routers hijacked' }]);
  await insertNews(server.db, [
    { title: 'RCE in a gateway', severity: 'high', autoCategory: 'AI', date: daysAgo(90) },
    { title: 'Open Source ratings', summary: 'A zero-day by APT29.', otherOutlets: others },
    { title: 'Hidden RCE', autoCategory: 'Secret', hidden: true },
    ...Array.from({ length: 350 }, (_, n) => ({ title: `Filler ${n}`, date: daysAgo(1) })),
  ]);

  expect(await listed('q=rce')).toEqual({ titles: ['RCE in a gateway'], total: 1 });
  for (const q of ['0day', 'apt 29', 'tessaly ROUTER', 'tess', 'zero-d', 'z']) {
    expect((await listed(`q=${q}`)).titles).toEqual(['Open Source ratings']);
  }
  for (const query of ['q=atings', 'q=with', "q=':*|!", 'q=rce&severity=low', 'category=%25']) {
    expect(await listed(query)).toEqual({ titles: [], total: 0 });
  }
  // On its way to a longer word, one that search leaves out.
  expect((await listed('q=a')).total).toBeGreaterThan(0);
  expect((await listed('severity=HIGH&category=ai&q=')).titles).toEqual(['RCE in a gateway']);

  const first = await news('?q=filler&limit=100');
  const next = await listed(`q=filler&limit=2&before=${first.at(-1).id}`);
  expect(next).toEqual({ titles: ['Filler 249', 'Filler 248'], total: 350 });

  expect((await visitor.get('/api/news/bulk')).body).toHaveLength(352);
  expect((await visitor.get('/api/news/categories')).body).toEqual(['AI', 'Security']);
});
