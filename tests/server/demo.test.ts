import { expect, it } from 'vitest';
import { EXAMPLES } from '../../src/islands/search/notices.tsx';
import { findCves } from '../../src/lib/cve.ts';
import { seedDemo } from '../../src/local/demo/seed.ts';
import { seedDraft } from '../../src/local/demo/seed-draft.ts';
import { listPublished } from '../../src/server/issues/published.ts';
import { useServer } from '../support/server.ts';

const server = useServer({
  SUBSCRIBE_URL: 'https://subscribe.example',
  NETWORK_URL: 'https://network.example',
});

it('seeds a dozen issues and grouped news, all of it plainly fictional', async () => {
  // A first start that is killed leaves some or all of the samples behind.
  for (const seed of [seedDemo, seedDraft, seedDemo, seedDraft]) await seed(server.services);

  const issues = await listPublished(server.db);
  expect(issues.map((issue) => issue.issueNumber)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(new Set(issues[0].blocks.map(({ kind }) => kind)).size).toBe(6);
  expect(issues[0].knownExploited).toContain('CVE-2099-10417');
  for (const issue of issues) expect(issue.summary).toMatch(/^Fictional/);

  const { body: news } = await server.visitor.get('/api/news');
  expect(news.length).toBeGreaterThan(10);
  expect(news.some((item) => item.otherOutlets.length > 0)).toBe(true);
  for (const item of news) expect(item.source).toContain('fictional');

  for (const q of EXAMPLES) {
    expect((await server.visitor.get(`/api/search?q=${q}`)).body, q).not.toEqual([]);
  }

  const { analytics } = (await server.admin.get('/api/admin/dashboard?range=30')).body;
  expect(analytics.days.slice(0, -1).every(({ views }) => views > 0)).toBe(true);
  expect(analytics.issues[1].clicks).toBeGreaterThan(0);
  expect(analytics.topPages.some(({ isGone }) => isGone)).toBe(false);
  for (const { host } of analytics.referrers) expect(host).toMatch(/\.example$/);

  const { body: inbox } = await server.admin.get('/api/admin/desk?view=inbox');
  expect(inbox).toHaveLength(2);
  const [story] = (await server.admin.get('/api/admin/desk?q=lantern0')).body;
  const { body: reading } = await server.admin.get(
    `/api/admin/desk/groups/${story.groupId}/reading`,
  );
  expect(reading.sources.filter(({ html }) => html).length).toBeGreaterThanOrEqual(3);

  const findings = await server.admin.get(`/api/admin/desk/groups/${story.groupId}/findings`);
  expect(findings.body.disagreements).toHaveLength(1);

  const { body: draft } = await server.admin.get('/api/admin/desk/draft');
  const { body: checks } = await server.admin.get(
    `/api/admin/newsletters/${draft.current.id}/checks?links=skip`,
  );
  expect(checks.filter(({ code }) => code === 'UNSOURCED_FACT')).toMatchObject([
    { nearest: { fact: '380,000' } },
  ]);

  const everything = JSON.stringify([issues, news, inbox, reading]);
  for (const id of findCves(everything)) expect(id).toMatch(/^CVE-2099-/);
  for (const [, host] of everything.matchAll(/https?:\/\/([\w.-]+)/g)) {
    expect(host).toMatch(/\.example$/);
  }
});
