import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NEWS_CANDIDATES } from '../../../src/server/search/find-hits.ts';
import { indexIssues } from '../../../src/server/search/index-issue.ts';
import { indexNews } from '../../../src/server/search/index-news.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { insertNews } from '../../support/news-rows.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const ask = (q, more = {}) => visitor.get(`/api/search?${new URLSearchParams({ q, ...more })}`);
const find = async (q, more = {}) => (await ask(q, more)).body;
const titles = async (q, more = {}) => (await find(q, more)).map(({ title }) => title);
const shown = (segments) =>
  segments.map(({ text, match }) => (match ? `[${text}]` : text)).join('');
const publishStories = (stories, fields = {}) =>
  publishIssue(admin, { template: 'stories', takeaways: '', stories, ...fields });

describe('a result', () => {
  test('has the specified fields, a highlighted passage and the address of the very story', async () => {
    const description = `${'Filler words. '.repeat(40)}Then a <b> **wiper** ran. ${'More. '.repeat(80)}`;
    const issue = await publishStories([
      { title: 'Other', description: 'Nothing.' },
      { title: 'Wipers return', description, severity: 'high', category: 'Malware' },
    ]);
    const [id] = await insertNews(server.db, [{ title: 'Alert', summary: 'A new wiper.' }]);

    const { body, headers } = await ask('wiper');

    expect(body).toMatchObject([
      {
        contentType: 'topic',
        title: 'Wipers return',
        summary: expect.stringMatching(/^Filler words.{250,300}…$/),
        severity: 'high',
        category: 'Malware',
        publishedAt: '2025-06-09T12:00:00.000Z',
        url: `/newsletter/${issue.slug}#${issue.stories[1].id}`,
        issueNumber: issue.issueNumber,
        nearMatch: false,
      },
      { id, contentType: 'news_item', source: 'The Wire', url: 'https://wire.example/1' },
    ]);
    expect(shown(body[0].highlightedTitle)).toBe('[Wipers] return');
    expect(shown(body[0].passage)).toMatch(/^… \w.{30,70} a <b> \[wiper\] ran\..{100,200} …$/);
    expect(headers.get('Netlify-Cache-Tag')).toBe('issues,news');
    expect(headers.get('Netlify-Vary')).toBe('query=q|type|page|limit');
  });

  test('in a freetext issue is the section under its heading', async () => {
    const content = 'An opening on botnets.\n\n## Routers\n\nA wiper.\n\n## Phones\n\nSpyware.';
    const { slug } = await publishIssue(admin, { content });

    expect(await find('spyware')).toMatchObject([
      { contentType: 'topic', title: 'Phones', url: `/newsletter/${slug}#section-phones` },
    ]);
    expect(await find('botnet')).toMatchObject([
      { contentType: 'newsletter', url: `/newsletter/${slug}` },
    ]);
  });

  test('says so when only a link, an outlet or a listed CVE matched', async () => {
    await publishStories([
      { title: 'Fix', description: 'See [this](https://psirt.acme.example/1).' },
    ]);
    await insertNews(server.db, [
      { title: 'Patch day', summary: 'Many.', cves: ['CVE-2025-1111'] },
    ]);

    expect(shown((await find('acme.example'))[0].passage)).toContain('· [psirt.acme.example]');
    expect(shown((await find('CVE-2025-1111'))[0].passage)).toContain('[CVE-2025-1111]');
  });
});

describe('an issue', () => {
  const stories = [
    { title: 'Firewalls', description: 'Fortinet patched.' },
    { title: 'Gangs', description: 'LockBit is back.' },
  ];

  test('stands beside its story only if its own title matches', async () => {
    await publishStories(stories, { title: 'LockBit week', summary: 'Fortinet, mostly.' });

    expect(await titles('fortinet')).toEqual(['Firewalls']);
    expect(await titles('lockbit')).toEqual(['LockBit week', 'Gangs']);
  });

  test('is found as a whole by words from different stories, and by type', async () => {
    const { id } = await publishStories(stories);
    await publishStories([stories[0]], { title: 'Older', publicationDate: '2025-01-01' });
    await insertNews(server.db, [{ title: 'LockBit news' }]);

    expect(await find('fortinet lockbit')).toMatchObject([{ id, contentType: 'newsletter' }]);
    expect(await titles('fortinet lockbit', { type: 'topic' })).toEqual([]);
    expect(await titles('lockbit', { type: 'newsletter' })).toEqual(['A quiet week']);
    expect(await titles('lockbit', { type: 'topic' })).toEqual(['Gangs']);
    expect(await titles('lockbit', { type: 'news_item' })).toEqual(['LockBit news']);
  });

  test('is found by its corrections, which count as coverage', async () => {
    const { id } = await publishStories(stories);
    await admin.put(`/api/admin/newsletters/${id}`, { correction: 'We meant CVE-2024-3401.' });

    expect(await find('CVE-2024-3401')).toMatchObject([{ id, contentType: 'newsletter' }]);
    expect((await visitor.get('/api/cves/CVE-2024-3401')).body.coverage).toHaveLength(1);
  });

  test('is found by its takeaways only if the editor wrote them', async () => {
    await publishIssue(admin, { template: 'stories', stories });
    const own = await publishStories(stories, { takeaways: 'Call your suppliers.' });

    expect(await find('suppliers')).toMatchObject([
      { url: `/newsletter/${own.slug}#key-takeaways` },
    ]);
  });

  test('is searchable to its end, however long it and its words are', async () => {
    const hash = (n) => createHash('sha256').update(String(n)).digest('hex');
    const rows = Array.from({ length: 16_000 }, (_, n) => `${hash(n)} 10.0.${n >> 8}.${n % 256}`);
    const monsters = [
      'x'.repeat(300_000),
      'a.'.repeat(5000),
      'ﷺ-'.repeat(2000),
      '語'.repeat(20_000),
    ];
    const content = `## Indicators\n\n${[...monsters, ...rows].join('\n\n')}\n\nSigned APT 29`;
    await publishIssue(admin, { content });

    for (const query of [hash(0), hash(15_999), '10.0.40.77', 'APT29']) {
      const results = await find(query);
      expect(results, query).toMatchObject([{ title: 'Indicators' }]);
      expect(shown(results[0].passage).replace('APT 29', 'APT29')).toContain(`[${query}]`);
    }
    expect(await titles('indicators')).toEqual(['Indicators']);
  });
});

describe('the order', () => {
  test('is exact, then the editor, then titles, then newer', async () => {
    await publishStories([{ title: 'Old title T1059' }, { title: 'Sub-technique T1059.001' }], {
      publicationDate: '2024-01-01',
    });
    await publishStories([{ title: 'Body', description: 'T1059' }, { title: 'New title T1059' }]);
    await insertNews(server.db, [
      { title: 'News body', summary: 'T1059', date: '2025-08-03' },
      { title: 'New news T1059', date: '2025-08-02' },
      { title: 'Old news T1059', date: '2025-08-01' },
    ]);

    expect(await titles('T1059')).toEqual([
      'New title T1059',
      'Old title T1059',
      'Body',
      'New news T1059',
      'Old news T1059',
      'News body',
      'Sub-technique T1059.001',
    ]);
  });

  test('prefers words that stand together', async () => {
    await insertNews(server.db, [
      { title: 'Apart', summary: 'Security in the cloud.', date: '2025-08-02' },
      { title: 'Together', summary: 'Cloud security.', date: '2025-08-01' },
      { title: 'As one', summary: 'CloudSecurity.', date: '2025-07-01' },
    ]);

    expect(await titles('cloud security')).toEqual(['Together', 'As one', 'Apart']);
  });

  test('holds from page to page, for near matches too', async () => {
    await insertNews(server.db, Array(5).fill({ title: 'Botnet' }));

    for (const query of ['botnet', 'botnit']) {
      const pages = await Promise.all([1, 2, 3, 4].map((page) => ask(query, { page, limit: 2 })));

      expect(pages.map(({ body }) => body.map(({ id }) => id))).toEqual([[5, 4], [3, 2], [1], []]);
      expect(pages.map(({ headers }) => headers.get('X-Has-More')).join()).toBe(
        'true,true,false,false',
      );
    }
  });

  test('keeps the newest of very many news items, and even the oldest issue', async () => {
    await publishIssue(admin, { title: 'Botnet origins', publicationDate: '2001-01-01' });
    // Postgres looks for a word of today, a very common one of the past and a rarer one in three ways.
    const newestWith = { botnet: 3799, wiper: 3699, mirai: 399 };
    const items = Array.from({ length: 3800 }, (_, n) => ({
      title: `Item ${n}`,
      summary: Object.keys(newestWith)
        .filter((word) => n <= newestWith[word])
        .join(' '),
      date: Date.UTC(2025, 0, 1, n),
    }));
    await insertNews(server.db, items);

    expect(await titles('botnet', { limit: 2 })).toEqual(['Botnet origins', 'Item 3799']);
    for (const [word, newest] of Object.entries(newestWith)) {
      const last = await ask(word, { type: 'news_item', limit: 1, page: NEWS_CANDIDATES });

      expect(last.body).toMatchObject([{ title: `Item ${newest + 1 - NEWS_CANDIDATES}` }]);
      expect(last.headers.get('X-Has-More')).toBe('false');
    }
  });
});

describe('what is not public', () => {
  const traces = async (word) =>
    (await Promise.all([word, word.slice(0, -2), `x${word.slice(1)}`].map((q) => find(q)))).flat();

  test('leaves no trace, and every change to an issue shows at once', async () => {
    const draft = await createIssue(admin, { content: 'Embargoed nightjar.' });
    const path = `/api/admin/newsletters/${draft.id}`;
    expect(await traces('nightjar')).toEqual([]);

    await admin.put(`${path}/publish`);
    expect(await traces('nightjar')).toHaveLength(3);

    await admin.put(path, { content: 'Renamed kestrel.' });
    expect(await traces('nightjar')).toEqual([]);
    expect(await traces('kestrel')).toHaveLength(3);

    await admin.put(`${path}/unpublish`);
    expect(await traces('kestrel')).toEqual([]);

    await admin.put(`${path}/publish`);
    await admin.delete(path);
    expect(await traces('kestrel')).toEqual([]);
  });

  test('includes hidden news, and a title that the editor replaced', async () => {
    const [id] = await insertNews(server.db, [{ title: 'Nightjar' }]);

    await admin.put(`/api/admin/news/${id}`, { hidden: true });
    expect(await traces('nightjar')).toEqual([]);

    await admin.put(`/api/admin/news/${id}`, { hidden: false, title: 'Kestrel' });
    expect(await traces('nightjar')).toEqual([]);
    expect(await traces('kestrel')).toHaveLength(3);
  });

  test('stays out of a rebuilt index', async () => {
    const draft = await createIssue(admin, { title: 'Kestrel draft' });
    const issue = await publishIssue(admin, { title: 'Kestrel issue' });
    const newsIds = await insertNews(server.db, [
      { title: 'Kestrel news' },
      { title: 'Kestrel', hidden: true },
    ]);
    await server.db.deleteFrom('searchPassages').execute();
    await server.db.deleteFrom('searchNews').execute();

    await indexIssues(server.db, [draft.id, issue.id]);
    await indexNews(server.db, newsIds);

    expect(await titles('kestrel')).toEqual(['Kestrel issue', 'Kestrel news']);
  });
});

describe('a query', () => {
  test('loses markup and quotes, and all after 200 characters', async () => {
    await insertNews(server.db, [{ title: 'Botnet' }]);

    for (const query of [
      '<em class="x">botnet</em>',
      `"bot'net"`,
      `botnet${' '.repeat(194)}absent`,
    ]) {
      expect(await find(query)).toMatchObject([{ title: 'Botnet', nearMatch: false }]);
    }
    expect(await find(`botnet${' '.repeat(188)}absent`)).toEqual([]);
  });

  test.each([
    ['q=ab', 'q: must have at least 3 characters.'],
    ['type=topic', 'q: must have at least 3 characters.'],
    ['q=abc&type=story', 'type: must be one of newsletter, topic, news_item.'],
    ['q=abc&page=0', 'page: must be a whole number from 1 to 100000.'],
    ['q=abc&limit=101', 'limit: must be a whole number from 1 to 100.'],
    ['q=abc%00', 'q: must not contain a NUL character.'],
  ])('%s is refused with the cause', async (parameters, message) => {
    expect(await visitor.get(`/api/search?${parameters}`)).toMatchObject({
      status: 400,
      body: { message },
    });
  });

  test.each(['"""', '%%%', '-'.repeat(200), 'the and of', "a:* & !(b | 'c') <-> \\", '日本語'])(
    '%s finds nothing, without an error',
    async (query) => {
      await insertNews(server.db, [{ title: 'The rise and fall of botnets' }]);

      expect(await ask(query)).toMatchObject({ status: 200, body: [] });
    },
  );

  test('never fails, and neither does indexing the same text', async () => {
    const fragment = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
      fc.constantFrom(...` -.'’"\\&|!():*%_/#+\u00ad\u0301\u200bﷺ℀¼語`),
      fc.constantFrom(
        'CVE',
        '2024',
        'zero',
        'the',
        '[.]',
        '\\.',
        'hxxp://',
        'evil',
        'c++',
        '::',
        'js',
      ),
    );
    const text = fc
      .array(fragment, { minLength: 3, maxLength: 40, size: 'max' })
      .map((fragments) => `${fragments.join('').replaceAll('\0', '')}   `);
    const texts = await fc.sample(text, { seed: 6, numRuns: 120 });
    await insertNews(
      server.db,
      texts.map((text) => ({ title: text, summary: text })),
    );

    for (const text of texts) expect((await ask(text)).status, text).toBe(200);
  });
});
