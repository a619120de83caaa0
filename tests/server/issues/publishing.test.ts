import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/dates.ts';
import { findPublished, neighboursOf } from '../../../src/server/issues/published.ts';
import { publishDueIssues } from '../../../src/server/issues/schedule.ts';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const URL = '/api/admin/newsletters';
const titles = async (query = '') =>
  (await visitor.get(`/api/newsletters${query}`)).body.map(({ title }) => title);

describe('the public API', () => {
  test('gives HTML, a spelt date and topics in the form of each route', async () => {
    const { slug } = await publishIssue(admin, {
      content: '**Bold** <script>x</script>',
      topics: ['Ransomware', 'ransomware'],
    });
    const { body } = await visitor.get(`/api/newsletters/${slug}`);

    expect(body).toMatchObject({
      publicationDate: 'June 9, 2025',
      publishedAt: '2025-06-09T12:00:00.000Z',
      topics: [{ title: 'Ransomware', icon: 'malware' }],
    });
    expect(body.content).toContain('<strong>Bold</strong> &lt;script&gt;');
    expect((await visitor.get('/api/newsletters')).body[0].topics).toEqual(['Ransomware']);
  });

  test('orders by date, then number, and pages through a month', async () => {
    const days = { B: '2025-06-09', C: '2025-06-09', A: '2025-05-31' };
    for (const [title, publicationDate] of Object.entries(days)) {
      await publishIssue(admin, { title, publicationDate, slug: title });
    }

    expect((await visitor.get('/api/newsletters/latest')).body.title).toBe('C');
    expect(await titles()).toEqual(['C', 'B', 'A']);
    expect(await titles('?filter=2025-06&limit=1&page=2')).toEqual(['B']);
    expect(await titles('?filter=1999-01')).toEqual([]);
    expect(await neighboursOf(server.db, await findPublished(server.db, 'b'))).toMatchObject({
      previous: { title: 'A' },
      next: { title: 'C' },
    });
  });

  test.each(['page=0', 'page=1000000000000', 'limit=x', 'filter=2025-13'])(
    'refuses %s',
    async (query) => {
      const { status, body } = await visitor.get(`/api/newsletters?${query}`);
      expect([status, body.message.split(':')[0]]).toEqual([400, query.split('=')[0]]);
    },
  );

  test('and the snapshot hold no draft and no private part of a live issue', async () => {
    const draft = await createIssue(admin, { title: 'SECRET' });
    await publishIssue(admin, { stories: [{ title: 'SECRET' }], takeaways: 'SECRET' });
    await publishIssue(admin, {
      blocks: [
        { kind: 'story', title: 'A', excerpt: 'SECRET' },
        { kind: 'brief', markdown: 'B', story: { note: 'SECRET' } },
      ],
    });

    const snapshot = await takeSnapshot(server.services, '/portal');
    expect(snapshot).toMatchObject({ contentVersion: 2, issues: { length: 2 } });
    expect(JSON.stringify(snapshot) + (await visitor.get('/api/newsletters')).text).not.toContain(
      'SECRET',
    );
    expect((await visitor.get(`/api/newsletters/${draft.slug}`)).status).toBe(404);
  });
});

describe('withdrawing', () => {
  test('says "still public" until the static site has caught up', async () => {
    const issue = await publishIssue(admin, { content: 'About CVE-2031-1234.' });
    expect(await server.db.selectFrom('cveMentions').select('cveId').execute()).toHaveLength(1);
    server.host.deployedVersion = 1;

    const { body } = await admin.put(`${URL}/${issue.id}/unpublish`);
    expect(body).toMatchObject({ published: false, stillPublic: true });
    expect(await titles()).toEqual([]);
    expect(await server.db.selectFrom('cveMentions').select('cveId').execute()).toEqual([]);

    server.host.deployedVersion = 2;
    expect((await admin.get(`${URL}?view=brief`)).body).toMatchObject([{ stillPublic: false }]);
  });

  test('by deletion rebuilds for a live issue only, and is logged', async () => {
    const [live, draft] = [await publishIssue(admin), await createIssue(admin)];
    server.host.deployedVersion = 1;

    await admin.delete(`${URL}/${draft.id}`);
    expect(server.host.rebuilds).toBe(1);
    expect((await admin.delete(`${URL}/${live.id}`)).body).toEqual({ success: true });
    expect(server.host.rebuilds).toBe(2);

    expect((await admin.delete(`${URL}/${live.id}`)).status).toBe(404);
    expect(await listSecurityEvents(server.db, { event: 'newsletter_deleted' })).toHaveLength(2);
  });
});

describe('scheduling', () => {
  const schedule = (issue, fromNow) =>
    admin.put(`${URL}/${issue.id}/schedule`, { at: new Date(Date.now() + fromNow).toISOString() });

  test('publishes exactly once, also after downtime and with overlapping runs', async () => {
    const issue = await createIssue(admin);
    expect((await schedule(issue, HOUR)).body).toMatchObject({
      status: 'scheduled',
      published: false,
    });
    await publishDueIssues(server.services);
    expect(await titles()).toEqual([]);

    server.advance(3 * DAY);
    await Promise.all([publishDueIssues(server.services), publishDueIssues(server.services)]);
    expect(await titles()).toEqual([issue.title]);
    expect(await listSecurityEvents(server.db, { event: 'newsletter_published' })).toHaveLength(1);

    await admin.put(`${URL}/${issue.id}/unpublish`);
    await publishDueIssues(server.services);
    expect(await titles()).toEqual([]);
  });

  test('can be cancelled, and refuses the past and a live issue', async () => {
    const issue = await createIssue(admin);
    expect((await schedule(issue, -HOUR)).body.message).toBe('at: must be in the future.');
    expect((await schedule(await publishIssue(admin, { title: 'Live' }), HOUR)).status).toBe(409);

    await schedule(issue, HOUR);
    await admin.delete(`${URL}/${issue.id}/schedule`);
    server.advance(DAY);
    await publishDueIssues(server.services);
    expect(await titles()).toEqual(['Live']);
  });
});
