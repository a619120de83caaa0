import { describe, expect, test } from 'vitest';
import { utcDay } from '../../../src/lib/dates.ts';
import { officialRecord, serveRecords } from '../../support/cve-records.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { kevCatalogue, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, news, desk, syncKev } = useNewsroom();
const { admin, visitor } = server;

const CVE = 'CVE-2031-10533';
const REPORT = { outlet: 'Wire', title: 'FortiGate flaw under attack', text: `It is ${CVE}.` };
const OTHER = { outlet: 'Wire', title: 'Tin Orchard confirms a data breach' };
const OPENING = 'Anyone can log in to FortiOS 7.2. The U.S. Army was hit.';

const story = (fields = {}) => ({
  ...{ kind: 'story', id: 'gate', title: 'The gate is open', source: 'Wire' },
  ...{
    category: 'Vulnerability',
    description: `${OPENING} Then ${'more '.repeat(60)}came.`,
    ...fields,
  },
});
const takeOnReport = async () => (await news()).find(({ title }) => title === REPORT.title).take;
const pageText = async (path) => (await visitor.get(path)).text.replace(/(<[^>]+>)+/g, '|');

describe('a take', () => {
  test('is the comment or else the opening, and follows edits and withdrawals', async () => {
    await deliver(REPORT, OTHER);
    const { groupId } = (await desk()).find(({ title }) => title === REPORT.title);
    const { id, slug } = await createIssue(admin, { blocks: [story({ groupId })] });
    const path = `/api/admin/newsletters/${id}`;
    expect(await takeOnReport()).toBeUndefined();

    await admin.put(`${path}/publish`);
    expect((await news()).flatMap(({ take }) => take ?? [])).toEqual([
      { url: `/newsletter/${slug}#gate`, issueNumber: 1, title: 'The gate is open', text: OPENING },
    ]);
    expect((await visitor.get('/api/news')).headers.get('Netlify-Cache-Tag')).toContain('issues');

    await admin.put(path, {
      blocks: [story({ groupId, note: 'Treat it as an **incident** <now>.' })],
    });
    expect((await takeOnReport()).text).toBe('Treat it as an incident <now>.');
    // The story itself does not name the id.
    const first =
      /Our take · Issue #1.*Treat it as an incident &lt;now&gt;.*(According to CISA|In our issues)/is;
    expect(await pageText(`/cve/${CVE}`)).toMatch(first);
    expect(await pageText('/subject/fortinet')).toMatch(first);

    await admin.put(`${path}/unpublish`);
    expect(await takeOnReport()).toBeUndefined();
    expect(await pageText(`/cve/${CVE}`)).not.toContain('Our take');
  });

  test('comes from a typed story with the report as its source, and not from a link in passing', async () => {
    await deliver(REPORT);
    const [{ sourceUrl, createdAt }] = await news();
    const publicationDate = createdAt.slice(0, 10);
    const passing = {
      sourceUrl: 'https://else.example/a',
      description: `As [before](${sourceUrl}).`,
    };
    await publishIssue(admin, { publicationDate, blocks: [story(passing)] });
    expect(await takeOnReport()).toBeUndefined();

    await publishIssue(admin, {
      publicationDate,
      blocks: [story({ sourceUrl: `${sourceUrl}?utm_source=x` })],
    });
    expect((await takeOnReport()).text).toBe(OPENING);
  });

  test('on a subject is the story about it, and not the first that mentions it', async () => {
    const about = story({ id: 'about', title: 'Fortinet patches', note: 'Patch today.' });
    await publishIssue(admin, { blocks: [story({ note: 'In passing.' }), about] });

    expect(await pageText('/subject/fortinet')).toMatch(/Our take.*Patch today.*In our issues/s);
  });

  test('of a long section starts where the CVE is named', async () => {
    const content = `## Patches\n\n${'Something else happened. '.repeat(20)}Then ${CVE} was used. Patch it.`;
    await publishIssue(admin, { content });

    const { coverage } = (await visitor.get(`/api/cves/${CVE}`)).body;
    expect(coverage[0].take.text).toBe(`Then ${CVE} was used. Patch it.`);
  });
});

test('the advice leads to the vendor’s page in CISA’s notes, where the record names none', async () => {
  const catalogue = kevCatalogue({ 'CVE-2031-20001': '2031-01-02' });
  const notes = 'https://nvd.nist.gov/vuln/detail/x ; https://psirt.example/7.';
  Object.assign(catalogue.vulnerabilities[0], { notes });
  await syncKev(catalogue);

  expect((await visitor.get('/cve/CVE-2031-20001')).text).toMatch(
    /href="https:\/\/psirt.example\/7"[^>]*>Open the page that CISA names/,
  );
});

describe('a stack', () => {
  const [NEW, OLD] = ['CVE-2031-20001', 'CVE-2019-20002'];

  async function fillWeek() {
    await deliver(REPORT, OTHER);
    await publishIssue(admin, { blocks: [story({ note: 'Patch today.' })] });
    await createIssue(admin, { content: '## Secret\n\nA draft on Fortinet.' });
    await syncKev(kevCatalogue({ [NEW]: utcDay(server.services.now()), [OLD]: '2019-11-03' }));
    await serveRecords(server, { [NEW]: officialRecord(NEW) });
    await admin.post('/api/admin/vulnerabilities/sync');
  }

  test('is picked from a week that has fixes for flaws that nobody has written about', async () => {
    await fillWeek();
    const { exploited, takes, news } = (await visitor.get('/api/week')).body;

    expect(exploited).toMatchObject([{ id: NEW, advice: 'Update Spoolwright to 4.2.1.' }]);
    expect(exploited[0].subjects.map(({ slug }) => slug)).toContain('inkmarsh');
    expect(takes).toMatchObject([
      { text: 'Patch today.', subjects: [{ slug: 'fortios' }, { slug: 'fortinet' }] },
    ]);
    expect(news).toHaveLength(2);
  });

  test('has a feed that the CDN keeps across fetches, but not when the editor hides an item', async () => {
    const tags = (await visitor.get('/stack.xml?subjects=fortinet')).headers
      .get('Netlify-Cache-Tag')
      .split(',');
    const isPurged = () => server.host.purged.some((tag) => tags.includes(tag));
    server.host.purged.length = 0;

    await deliver(REPORT);
    expect(isPurged()).toBe(false);
    await admin.put(`/api/admin/news/${(await news())[0].id}`, { hidden: true });
    expect(isPurged()).toBe(true);
  });

  test('has one feed for subjects and plain words, with each item once', async () => {
    await fillWeek();
    const feed = (subjects) => visitor.get(`/stack.xml?subjects=${subjects}`);
    const titles = async (subjects) =>
      [...(await feed(subjects)).text.matchAll(/<item><title>([^<:]+)/g)]
        .map(([, title]) => title)
        .sort();

    expect(await titles('fortinet,FortiGate,tin orchard')).toEqual([
      REPORT.title,
      'The gate is open',
      OTHER.title,
    ]);
    expect(await titles('inkmarsh')).toEqual([
      `${OLD} is known exploited`,
      `${NEW} is known exploited`,
    ]);
    expect(await titles('cisco,%25,%26')).toEqual([]);

    const { text, headers } = await feed('fortinet');
    expect(text).toMatch(/address names these subjects.*Patch today/s);
    expect(headers.get('Netlify-Vary')).toBe('query=subjects');
    for (const bad of ['', ',', [...Array(61).keys()].join()])
      expect((await feed(bad)).status).toBe(400);
  });
});
