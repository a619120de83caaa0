import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/lib/dates.ts';
import { CVES_PER_PAGE } from '../../../src/server/reference/covered.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { insertNews } from '../../support/news-rows.ts';
import { useServer } from '../../support/server.ts';
import { insertVulnerability, noteCatalogueRead } from '../../support/vulnerability-rows.ts';

const server = useServer();
const { admin, visitor } = server;

const ID = 'CVE-2024-3400';
const report = async (id = ID) => (await visitor.get(`/api/cves/${id}`)).body;
const pageText = async (path) => (await visitor.get(path)).text.replace(/<[^>]+>/g, '|');

describe('coverage', () => {
  test('is each public story and news item that names the id, newest first', async () => {
    const issue = await publishIssue(admin, {
      template: 'stories',
      summary: `All about ${ID}.`,
      stories: [
        { title: 'Longer id', description: 'CVE-2024-34001' },
        { title: 'Firewalls', description: 'Patch cve 2024 3400 now.' },
      ],
    });
    await publishIssue(admin, { title: 'Opening', content: ID, publicationDate: '2025-01-01' });
    await createIssue(admin, { title: 'Draft', content: ID });
    await insertNews(server.db, [
      { title: `Older ${ID}`, date: '2025-03-01' },
      { title: `Newer ${ID}`, date: '2025-07-01' },
      { title: `Hidden ${ID}`, hidden: true },
    ]);

    const { body, headers } = await visitor.get('/api/cves/cve-2024-3400');

    expect(body).toMatchObject({
      id: ID,
      coverage: [
        { title: `Newer ${ID}`, url: 'https://wire.example/2' },
        { title: 'Firewalls', url: `/newsletter/${issue.slug}#${issue.stories[1].id}` },
        { title: `Older ${ID}` },
        { title: 'Opening', contentType: 'newsletter' },
      ],
    });
    expect(body.coverage[1].passage).toContainEqual({ text: 'cve 2024 3400', match: true });
    expect(headers.get('Netlify-Cache-Tag')).toBe('issues,news,vulnerabilities');
  });

  test('includes news that lists the id, and news into which the editor wrote it', async () => {
    const [edited] = await insertNews(server.db, [
      { title: 'A flaw' },
      { title: 'Many', cves: [ID] },
    ]);
    await admin.put(`/api/admin/news/${edited}`, { summary: `It is now ${ID}.` });

    expect((await report()).coverage).toMatchObject([{ title: 'Many' }, { title: 'A flaw' }]);
  });

  test('is every story that search finds, also by a link or by code', async () => {
    await publishIssue(admin, {
      template: 'stories',
      stories: [
        { title: 'Linked', description: `See [the advisory](https://acme.example/${ID}).` },
        {
          title: 'Sourced',
          description: 'A flaw.',
          sourceUrl: 'https://a.example/cve-2024-3400-x',
        },
        { title: 'Coded', description: `Patch \`${ID}\`.` },
        { title: 'Unrelated', description: 'A breach.' },
      ],
    });
    const { body } = await visitor.get(`/api/search?q=${ID}&type=topic`);
    const titles = (found) => found.map(({ title }) => title).sort();

    expect(titles(body.results ?? body)).toEqual(['Coded', 'Linked', 'Sourced']);
    expect(titles((await report()).coverage)).toEqual(['Coded', 'Linked', 'Sourced']);
  });

  test('ends when the issue is withdrawn', async () => {
    const { id } = await publishIssue(admin, { title: '<i>Firewalls</i> $&', content: ID });
    expect(await pageText(`/cve/${ID}`)).toContain('&lt;i&gt;Firewalls&lt;/i&gt; $&amp;');

    await admin.put(`/api/admin/newsletters/${id}/unpublish`);

    const { status, text } = await visitor.get(`/cve/${ID}`);
    expect(status).toBe(200);
    expect(text).toContain('No issue or news item here mentions');
    expect(text).toContain('noindex');
    expect(await pageText('/cve')).toContain('No issue has named a CVE yet.');
  });
});

describe('exploitation', () => {
  test('is shown with what CISA and FIRST say, and when they said it', async () => {
    await insertVulnerability(server.db, ID);

    expect(await report()).toMatchObject({
      knownExploited: true,
      kev: { dateAdded: '2024-04-12', dueDate: '2024-04-19', ransomwareUse: false },
      epss: 0.94321,
      epssDate: '2025-06-08',
    });
    const { text, headers } = await visitor.get(`/cve/${ID}`);
    for (const fact of ['Known exploited', 'April 12, 2024', 'April 19, 2024', '94.3%']) {
      expect(text).toContain(fact);
    }
    expect(text).toMatch(/Ransomware use<\/dt><dd[^>]*>Unknown/);
    expect(text).toContain('June 8, 2025');
    expect(text).toContain(`href="https://www.cve.org/CVERecord?id=${ID}"`);
    expect(text).toContain(`href="https://nvd.nist.gov/vuln/detail/${ID}"`);
    expect(headers.get('Netlify-Cache-Tag')).toBe('issues,news,vulnerabilities');
  });

  test('is unknown unless a recent catalogue lacks the id', async () => {
    expect(await report()).toMatchObject({ knownExploited: null, epss: null, coverage: [] });
    expect(await pageText(`/cve/${ID}`)).toMatch(/CISA\|+Unknown.*no copy.*EPSS\|+Unknown/);

    server.setTime('2025-06-09T12:00:00Z');
    await noteCatalogueRead(server.db, server.services.now());
    expect((await report()).knownExploited).toBe(false);
    expect(await pageText(`/cve/${ID}`)).toMatch(/Not listed.*June 9, 2025.*is unknown/);

    server.advance(4 * DAY);
    expect((await report()).knownExploited).toBe(null);
    expect(await pageText(`/cve/${ID}`)).toMatch(/CISA\|+Unknown.*June 9, 2025/);
  });
});

describe('addresses', () => {
  test('in any other spelling lead to the one page', async () => {
    const paths = [
      'cve-2024-3400',
      '2024-3400',
      'CVE 2024 3400',
      'CVE\u20112024\u20113400',
      `${ID}/`,
    ];

    for (const path of [...paths.map((id) => `/cve/${id}`), '/cve?id=+cve-2024-3400+']) {
      const { status, headers } = await visitor.get(path);
      expect([status, headers.get('Location')], path).toEqual([301, `/cve/${ID}`]);
    }
  });

  test('that name no CVE are refused', async () => {
    for (const path of [
      '/cve/CVE-2024-1',
      '/cve/%E0%A4%A',
      '/cve?id=%00',
      '/cve?page=2',
      '/cve?page=x',
    ]) {
      const { status, text } = await visitor.get(path);
      expect([status, text.includes('Not Found</h1>')], path).toEqual([404, true]);
    }
    expect(await visitor.get('/api/cves/3400')).toMatchObject({
      status: 400,
      body: { message: 'id: must be a CVE id, such as CVE-2024-3400.' },
    });
  });
});

test('/cve lists what issues have covered, the latest first, page by page', async () => {
  const many = Array.from({ length: CVES_PER_PAGE }, (_, n) => `CVE-2020-${1000 + n}`);
  await publishIssue(admin, { content: `${many} ${ID}`, publicationDate: '2020-01-01' });
  await publishIssue(admin, { summary: ID, content: `## Firewalls\n\n${ID}` });
  await createIssue(admin, { content: 'CVE-2025-1111' });
  await insertNews(server.db, [{ title: 'CVE-2025-2222' }]);
  await insertVulnerability(server.db, ID);
  const listed = async (path) =>
    (await visitor.get(path)).text.match(/(?<=href="\/cve\/)CVE[^"]+/g);

  expect([...(await listed('/cve')), ...(await listed('/cve?page=2'))]).toEqual([ID, ...many]);
  expect(await pageText('/cve')).toMatch(
    /3400\|+Acme\|+Gateway\|+Known exploited.*EPSS \|+94.3%\|+Firewalls\|+Issue #2, Jun 9, 2025, and 1 earlier issue.*No listing\|+None\|+Unknown\|+Unknown/,
  );
});
