import { expect, test } from 'vitest';
import { utcDay } from '../../../src/lib/dates.ts';
import { useWebsite, webPage } from '../../support/articles.ts';
import { createIssue } from '../../support/issues.ts';
import { BREACH, daysAgo, kevCatalogue, useNewsroom } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, desk, groupOf, syncKev } = useNewsroom();
const { admin } = server;

const FILLER =
  '<p>The courier is writing to everyone concerned, and has told the regulator what it knows so far.</p>'.repeat(
    12,
  );
const LATE =
  'Investigators traced the intrusion to a forgotten test server at a supplier in another country.';
const article = (count: string, more = '') =>
  `${FILLER}<p>Parcelwick lost the door codes of ${count} customers in the breach. ${more}</p><p>${LATE}</p>`;

async function checksOf(blocks: object[], code = 'UNSOURCED_FACT') {
  const { id } = await createIssue(admin, { content: undefined, blocks });
  const record = `/api/admin/newsletters/${id}`;
  const read = async () =>
    (await admin.get(`${record}/checks?links=skip`)).body.filter((check) => check.code === code);
  return { record, read, checks: await read() };
}

const story = (fields: object) => ({
  kind: 'story',
  id: 'lead',
  title: 'Door codes leak',
  source: 'Wire',
  sourceUrl: linkOf(BREACH[0]),
  ...fields,
});

test('a fact that no article has is told once, with the nearest passage, until it is waved off', async () => {
  await deliver({ ...BREACH[0], html: article('5.1 million') });
  const { checks, record, read } = await checksOf([
    story({
      title: '4.2 million door codes leak',
      description: 'Over five million were warned, and 4.2 million customers are at risk.',
      note: 'I would guess 9 million.',
    }),
  ]);

  expect(checks).toMatchObject([
    {
      message: 'The figure “4.2 million” in story 1 is in none of its sources.',
      place: { blockId: 'lead', text: '4.2 million' },
      nearest: { source: 'Wire', text: expect.stringContaining('5.1 million customers') },
    },
  ]);

  const waiver = { blockId: 'lead', fact: '4.2 million' };
  await admin.put(`${record}/waived-facts`, waiver);
  expect(await read()).toEqual([]);
  await admin.put(`${record}/waived-facts`, { ...waiver, waived: false });
  expect(await read()).toEqual(checks);
});

test('a brief is held against what it links to, and the warning says when that is only an excerpt', async () => {
  const report = { ...BREACH[0], outlet: '511 Media' };
  await deliver(report);
  const { checks } = await checksOf([
    { kind: 'brief', markdown: `The courier lost 800 codes ([511 Media](${linkOf(report)})).` },
    { kind: 'brief', markdown: 'Our own survey had 800 answers.' },
  ]);

  expect(checks.map(({ message }) => message)).toEqual([
    'The figure “800” in brief 1 is in none of its sources. Only excerpts were at hand.',
  ]);
});

test('a quoted passage must be the article’s, and an unquoted one must not', async () => {
  await deliver({ ...BREACH[0], html: article('many') });
  const quote = (text: string) =>
    story({ description: `Ours.\n\n> ${text}\n>\n> — Wire, on its front page` });

  expect((await checksOf([quote(LATE)])).checks).toEqual([]);
  expect((await checksOf([quote(LATE.replace('forgotten', 'secret'))])).checks).toHaveLength(1);
  expect((await checksOf([story({ description: LATE })], 'NOT_REWRITTEN')).checks).toHaveLength(1);
});

test("CISA's entry is a source, and stands beside a story that names only its product", async () => {
  await syncKev(
    kevCatalogue({ 'CVE-2031-7001': utcDay(daysAgo(2)), 'CVE-2030-1001': utcDay(daysAgo(200)) }),
  );
  const report = { outlet: 'Wire', title: 'Inkmarsh print flaw is under attack, with no CVE yet' };
  await deliver(report, BREACH[0]);
  const findings = async (one) =>
    (await admin.get(`/api/admin/desk/groups/${await groupOf(one)}/findings`)).body;

  expect((await findings(report)).knownExploited).toMatchObject([
    { cveId: 'CVE-2031-7001', isReported: false },
  ]);
  expect((await findings(BREACH[0])).knownExploited).toEqual([]);

  const description = 'It is CVE-2031-7001, and not CVE-2031-7002 or CVE-2030-1001.';
  const { checks } = await checksOf([story({ sourceUrl: linkOf(report), description })]);
  expect(checks.map(({ place }) => place.text)).toEqual(['CVE-2031-7002', 'CVE-2030-1001']);

  const denying = story({
    sourceUrl: linkOf(report),
    description: 'The Inkmarsh print flaw has no CVE yet.',
  });
  expect((await checksOf([denying])).checks).toMatchObject([
    { place: { text: 'no CVE' }, nearest: { fact: 'CVE-2031-7001' } },
  ]);
});

test('the desk says where two outlets disagree', async () => {
  await deliver(
    { ...BREACH[0], html: article('5.1 million') },
    { ...BREACH[1], html: article('7 million') },
  );
  const { body } = await admin.get(`/api/admin/desk/groups/${await groupOf(BREACH[0])}/findings`);

  expect(body.disagreements).toMatchObject([
    {
      sides: [
        { source: 'Wire', figure: '5.1 million' },
        { source: 'Post', figure: '7 million' },
      ],
    },
  ]);
});

const NOTICE = 'https://parcelwick.example/news/notice-on-door-codes';
const OTHERS = `It is <a href="https://wire.example/parcelwick-door-codes">not the first time</a>. Last year
  <a href="https://lab.example/blog/parcelwick-door-codes">Lab said</a> the same. The thieves used
  <a href="https://github.com/someone/scanner">a scanner</a>.`;

test('the primary source is the notice that the article rests on, and no own page, background or tool', async () => {
  await deliver({ ...BREACH[0], html: article('many', OTHERS) });
  expect((await desk())[0].primarySource).toBeNull();

  await deliver({
    ...BREACH[1],
    html: article('many', `Parcelwick <a href="${NOTICE}">said</a> so. ${OTHERS}`),
  });
  expect((await desk())[0].primarySource).toEqual({
    name: 'Parcelwick',
    url: NOTICE,
    kind: 'vendor',
  });
});

test('a link that the outlet adds far down in its feed’s text can be the primary source', async () => {
  const report = { ...BREACH[0], date: new Date(), html: article('many') + FILLER.repeat(20) };
  await deliver(report);
  await deliver({
    ...report,
    html: `${report.html}<p>Parcelwick <a href="${NOTICE}">said</a> so.</p>`,
  });

  expect((await desk())[0].primarySource?.url).toBe(NOTICE);
});

test('an agency’s own advisory is the source, and not what it gives for further reading', async () => {
  const link = 'https://cert.example.gov/alerts/7';
  const more = `Lab <a href="https://lab.example/bulletin/parcelwick-door-codes">said</a> so in Lab’s advisory.`;
  await deliver({ ...BREACH[0], link, html: article('many', more) });

  expect((await desk())[0].primarySource.url).toBe(link);
});

const website = useWebsite();

test('a page that is fetched later gives its story the primary source', async () => {
  const link = website.publish(
    '/breach',
    webPage('A breach', article('many', `Parcelwick <a href="${NOTICE}">said</a> so.`)),
  );
  await deliver({ ...BREACH[0], link });
  const [{ id }] = (await admin.get('/api/admin/rss-items')).body;

  await admin.post(`/api/admin/rss-items/${id}/text`);
  expect((await desk())[0].primarySource.url).toBe(NOTICE);
});

test('adding a story by its address keeps the article that the page no longer shows', async () => {
  const url = website.publish('/notice', webPage('A notice', article('many')));
  await admin.post('/api/admin/articles', { url });
  website.publish('/notice', webPage('A notice', ''));

  expect((await admin.post('/api/admin/desk/story-from-url', { url })).status).toBe(200);

  const { body } = await admin.get(`/api/admin/articles?url=${encodeURIComponent(url)}`);
  expect(body.markdown).toContain(LATE);
});
