import { describe, expect, test } from 'vitest';
import { issuesAsJsonFeed } from '../../../src/document/feeds/issue-feeds.ts';
import { DEFAULT_TAKEAWAYS } from '../../../src/document/issue.ts';
import { findCoverage } from '../../../src/server/desk/coverage.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { PICTURE } from '../../support/blocks.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';
import { insertVulnerability } from '../../support/vulnerability-rows.ts';

const server = useServer();
const { admin, visitor } = server;

const URL = '/api/admin/newsletters';
const BLOCKS = [
  { kind: 'text', id: 'intro', markdown: 'Good morning.' },
  { kind: 'heading', id: 'news', title: 'News' },
  { kind: 'story', id: 'gate', title: 'Gate falls', description: 'Patch.', note: 'Told you so.' },
  { kind: 'brief', id: 'otter', markdown: 'Otters [leak](https://a.example/CVE-2024-1111).' },
  { kind: 'sponsor', id: 'ad', name: 'Acme', markdown: 'Walrus stops CVE-2024-2222.' },
];

const update = ({ id }, fields: object) => admin.put(`${URL}/${id}`, fields);
const read = async ({ id }, route = '') => (await admin.get(`${URL}/${id}${route}`)).body;
const idsOf = ({ blocks }) => blocks.map(({ id }) => id);
const contentOf = async ({ slug }) => (await visitor.get(`/api/newsletters/${slug}`)).body.content;
const feedItems = async () =>
  (issuesAsJsonFeed(await takeSnapshot(server.services, '/portal')) as { items }).items;

describe('blocks', () => {
  test('are stored, answered in both forms, and restored from a revision', async () => {
    const issue = await createIssue(admin, { blocks: BLOCKS });
    expect(issue).toMatchObject({ blocks: BLOCKS, template: 'stories', stories: [{ id: 'gate' }] });
    expect(issue.topics.map(({ title }) => title)).toEqual(['Security']);

    const { body } = await update(issue, { blocks: [BLOCKS[3]] });
    expect(body).toMatchObject({
      template: 'freetext',
      stories: [],
      content: `- ${BLOCKS[3].markdown}`,
    });

    const first = (await read(issue, '/revisions')).at(-1);
    const restored = await admin.post(`${URL}/${issue.id}/revisions/${first.id}/restore`, {});
    expect(restored.body.blocks).toEqual(issue.blocks);
  });

  test('get usable and unique ids, and regain the ones that they had', async () => {
    const heading = { kind: 'heading', title: 'News' };
    const ids = [undefined, 'main_content', 'a', 'a'];
    const issue = await createIssue(admin, { blocks: ids.map((id) => ({ ...heading, id })) });

    expect(new Set(idsOf(issue)).size).toBe(4);
    expect(idsOf(issue).slice(1, 3)).toEqual(['b-main-content', 'a']);
    expect(idsOf((await update(issue, { blocks: ids.map(() => heading) })).body)).toEqual(
      idsOf(issue),
    );
  });

  test.each([
    [{ blocks: [{ kind: 'poll' }] }, 'must be one of heading, text, story, brief, sponsor, kev'],
    [{ blocks: Array(1001).fill({ kind: 'text' }) }, 'at most 1000 blocks'],
    [{ stories: Array(1001).fill({}) }, 'at most 1000 stories'],
    [{ blocks: [{ kind: 'kev', from: '2025-06-09', to: '2025-06-02' }] }, 'to: must be'],
    [{ blocks: [{ kind: 'kev', from: '2021-01-01', to: '2025-06-02' }] }, 'at most 92 days'],
  ])('are refused with the reason (%#)', async (fields, reason) => {
    const { status, body } = await update(await createIssue(admin), fields);
    expect([status, body.message]).toEqual([400, expect.stringContaining(reason)]);
  });

  test('count as coverage and are found, but for a sponsor', async () => {
    const group = await server.db
      .insertInto('groups')
      .values({ createdAt: new Date() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const blocks = BLOCKS.map((block) => ({
      ...block,
      groupId: block.id === 'otter' ? group.id : 999,
    }));
    const issue = await publishIssue(admin, { blocks });
    const found = async (q: string) =>
      JSON.stringify((await visitor.get(`/api/search?q=${q}`)).body);

    const coverage = await findCoverage(server.db, [{ groupId: group.id, cves: [], outlets: [] }]);
    expect(coverage.get(group.id)).toMatchObject([{ url: `/newsletter/${issue.slug}#otter` }]);
    expect(await server.db.selectFrom('cveMentions').select('cveId').execute()).toEqual([
      { cveId: 'CVE-2024-1111' },
    ]);
    expect(await found('otters')).toContain('#otter');
    expect(await found('told')).toContain('#gate');
    expect((await found('walrus')) + (await found('acme'))).not.toContain(issue.slug);

    const [{ blocks: shown }] = (await takeSnapshot(server.services, '/portal')).issues;
    expect(shown.filter((block) => 'groupId' in block && block.groupId)).toEqual([]);
  });

  test('are checked, each at its place', async () => {
    const issue = await createIssue(admin, {
      summary: 'Gate falls. Plus 3 more stories.',
      blocks: [
        BLOCKS[2],
        { kind: 'brief', id: 'b', markdown: `TODO ![](${PICTURE})` },
        { kind: 'kev', id: 'k', from: '2025-06-02', to: '2025-06-08' },
        { kind: 'text', id: 't', markdown: DEFAULT_TAKEAWAYS },
        BLOCKS[1],
      ],
    });
    const checks = async () =>
      (await read(issue, '/checks')).map(
        ({ code, place }) => `${code} ${place.blockId ?? place.field}`,
      );

    expect(await checks()).toEqual([
      ...['PLACEHOLDER_LEFT b', 'MISSING_ALT_TEXT b', 'GLUED_SUMMARY summary'],
      ...['EMPTY_KEV_TABLE k', 'DEFAULT_TAKEAWAYS t', 'EMPTY_SECTION news'],
    ]);
    await update(issue, { summary: 'Gate falls, and what to do about it.' });
    expect(await checks()).not.toContain('GLUED_SUMMARY summary');
  });
});

test('a KEV table is live in a draft, and frozen by publishing', async () => {
  const kev = { kind: 'kev', id: 'kev', from: '2024-04-08', to: '2024-04-12' };
  const issue = await createIssue(admin, {
    blocks: [{ ...kev, rows: [{ cveId: 'CVE-2020-0001' }] }],
  });
  await insertVulnerability(server.db, 'CVE-2024-3400');

  expect((await admin.get('/api/admin/kev-rows?from=2024-04-08&to=2024-04-12')).body).toMatchObject(
    [{ cveId: 'CVE-2024-3400', addedOn: '2024-04-12', dueOn: '2024-04-19' }],
  );
  expect((await read(issue, '/email')).text).toContain(
    '- Acme Gateway: Command Injection. CVE-2024-3400 · Due Apr',
  );

  await admin.put(`${URL}/${issue.id}/publish`);
  await insertVulnerability(server.db, 'CVE-2024-3401');
  await update(issue, { blocks: [BLOCKS[0], kev] });
  expect((await contentOf(issue)).match(/(?<=>)CVE-[\d-]+/g)).toEqual(['CVE-2024-3400']);

  await update(issue, { blocks: [{ ...kev, from: '2024-04-09' }] });
  expect(await contentOf(issue)).toContain('CVE-2024-3401');
});

describe('a client of the specification', () => {
  test('edits stories and takeaways, and destroys nothing else', async () => {
    const issue = await createIssue(admin, { blocks: BLOCKS });
    const stories = [{ id: 'gate', title: 'Gate fell' }, { title: 'New' }];
    const { body } = await update(issue, { template: 'stories', stories, takeaways: 'Sleep.' });

    expect(body.blocks).toMatchObject([
      ...[
        BLOCKS[0],
        BLOCKS[1],
        { id: 'gate', title: 'Gate fell', note: 'Told you so.' },
        { title: 'New' },
      ],
      ...[BLOCKS[3], BLOCKS[4], { id: 'key-takeaways' }, { markdown: 'Sleep.' }],
    ]);
  });

  test('keeps the rows of a live KEV table', async () => {
    await insertVulnerability(server.db, 'CVE-2024-3400');
    const kev = { kind: 'kev', id: 'kev', from: '2024-04-08', to: '2024-04-12' };
    const issue = await read(await publishIssue(admin, { blocks: [BLOCKS[1], kev] }));
    const { body } = await update(issue, { content: `${issue.content}\n\nBye.` });

    expect(body.blocks).toMatchObject([
      ...[BLOCKS[1], { ...kev, rows: [{ cveId: 'CVE-2024-3400' }] }, { markdown: 'Bye.' }],
    ]);
  });

  test('may send the whole record back, with blocks that it has not touched', async () => {
    const issue = await createIssue(admin);
    const { body } = await update(issue, { ...issue, content: 'Edited.' });

    expect(body.blocks).toEqual([{ kind: 'text', id: 'text', markdown: 'Edited.' }]);
  });
});

describe('an address', () => {
  const locationOf = async (slug: string) => {
    const answer = await fetch(`${server.url}/newsletter/${slug}`, { redirect: 'manual' });
    return answer.headers.get('location') ?? answer.status;
  };

  test('redirects once it was public, and only then', async () => {
    const issue = await createIssue(admin, { address: 'Embargoed: Acme' });
    expect(issue.slug).toBe('embargoed-acme');

    await update(issue, { address: 'first' });
    await admin.put(`${URL}/${issue.id}/publish`);
    await update(issue, { address: 'second' });
    await admin.put(`${URL}/${issue.id}/unpublish`);
    expect(await locationOf('first')).toBe(404);

    await update(issue, { address: 'never' });
    await update(issue, { address: 'third' });
    await admin.put(`${URL}/${issue.id}/publish`);

    expect(
      await Promise.all(['embargoed-acme', 'first', 'second', 'never', 'third'].map(locationOf)),
    ).toEqual([...[404, '/newsletter/third', '/newsletter/third', 404, 200]]);
    expect((await visitor.get('/api/newsletters/first')).body.slug).toBe('third');
    expect(await feedItems()).toMatchObject([
      { id: expect.stringMatching(/\/first$/), url: expect.stringMatching(/\/third$/) },
    ]);

    await update(issue, { address: 'first' });
    expect([await locationOf('first'), await locationOf('third')]).toEqual([
      200,
      '/newsletter/first',
    ]);
  });

  test('redirects once an e-mail may link to it', async () => {
    const writer = { key: 'the-portal', save: 1 };
    const [copied, scheduled] = [await createIssue(admin), await createIssue(admin)];
    const postponed = await createIssue(admin);
    await update(copied, { keepAddress: true });
    for (const { id } of [scheduled, postponed]) {
      await admin.put(`${URL}/${id}/schedule`, { at: '2199-01-01T00:00:00Z' });
    }
    await admin.delete(`${URL}/${postponed.id}/schedule`);

    for (const issue of [copied, scheduled, postponed]) {
      const { slug } = (await update(issue, { title: 'Retitled', writer })).body;
      await admin.put(`${URL}/${issue.id}/publish`);
      expect(slug).toMatch(/^retitled-/);
      expect(await locationOf(issue.slug)).toBe(`/newsletter/${slug}`);
    }
  });

  test('follows the title of a restored revision', async () => {
    const issue = await createIssue(admin);
    const [first] = await read(issue, '/revisions');
    await update(issue, { title: 'Embargoed', writer: { key: 'the-portal', save: 1 } });

    const { body } = await admin.post(`${URL}/${issue.id}/revisions/${first.id}/restore`, {});
    expect(body.slug).toBe(issue.slug);
  });

  test('without a Latin letter or digit is refused', async () => {
    const { body } = await update(await createIssue(admin), { address: 'обзор' });
    expect(body.message).toMatch(/^address: must have a Latin letter or a digit/);
  });

  test('is never that of another issue, present or former', async () => {
    const live = await publishIssue(admin, { address: 'old' });
    await update(live, { address: 'new' });

    expect((await createIssue(admin, { address: 'old' })).slug).toBe('old-2');
    expect((await update(await createIssue(admin), { address: 'latest' })).body.slug).toBe(
      'latest-2',
    );
    expect((await update(live, { address: 'old-2', title: 'Lost' })).body.code).toBe(
      'ADDRESS_TAKEN',
    );
    expect(await read(live)).toMatchObject({ slug: 'new', title: live.title });
  });
});

test('a correction takes the editor’s date, links its addresses, and can be edited and removed', async () => {
  const issue = await publishIssue(admin);
  await update(issue, { correction: 'See https://a.example/x.', correctionDate: '2025-06-10' });
  expect(await contentOf(issue)).toMatch(/June 10, 2025:.*<a href="https:\/\/a.example\/x"/);

  await update(issue, { corrections: [{ date: '2025-06-11', note: 'It was 4.' }] });
  expect(await contentOf(issue)).toMatch(
    /^<blockquote>\n<p><strong>Correction, June 11, 2025:<\/strong> It was 4\./,
  );

  await update(issue, { corrections: [] });
  expect(await contentOf(issue)).not.toContain('Correction');
});

describe('saved text is in a revision', () => {
  const SAVED = 'Words that were autosaved, and are in no revision yet.';
  const keptTexts = async (issue) =>
    Promise.all(
      (await read(issue, '/revisions')).map(
        async ({ id }) => (await read(issue, `/revisions/${id}`)).content,
      ),
    );

  async function autosaved() {
    const issue = await createIssue(admin, { content: 'Words' });
    await update(issue, { content: SAVED, autosave: true, version: 1 });
    return issue;
  }

  test.each([
    ['select-all and a keystroke', { content: 'x' }, false, true],
    ['a save from another device', { content: `${SAVED}!` }, true, true],
    ['a save that asks for it', { content: `${SAVED}!`, keepRevision: true }, false, true],
    ['but not every keystroke', { content: `${SAVED}!` }, false, false],
  ])('before %s', async (_, fields, isOtherSession, isKept) => {
    const issue = await autosaved();
    if (isOtherSession) server.advance(1000);
    await update(issue, { ...fields, autosave: true, version: 2 });

    expect((await keptTexts(issue)).includes(SAVED)).toBe(isKept);
  });

  test('before a summary is typed over', async () => {
    const issue = await createIssue(admin);
    await update(issue, { summary: SAVED, autosave: true, version: 1 });
    await update(issue, { summary: 'x', autosave: true, version: 2 });

    const [newest] = await read(issue, '/revisions');
    expect((await read(issue, `/revisions/${newest.id}`)).summary).toBe(SAVED);
  });

  test('on request, and so are unsaved edits, which change nothing', async () => {
    const issue = await autosaved();
    await admin.post(`${URL}/${issue.id}/revisions`, { content: 'Unsaved.' });
    await admin.post(`${URL}/${issue.id}/revisions`, {});

    expect(await keptTexts(issue)).toEqual([SAVED, 'Unsaved.', 'Words']);
    expect(await read(issue)).toMatchObject({ content: SAVED, version: 2 });
  });
});

test('Repair makes a link of quoted markup only after its preview', async () => {
  const markdown = 'It said <a href="https://evil.example/login">Sign in</a>.';
  const issue = await publishIssue(admin, { blocks: [{ kind: 'brief', id: 'b', markdown }] });
  const repair = (query = '') => admin.post(`${URL}/${issue.id}/repair-content${query}`);
  const after = 'It said [Sign in](https://evil.example/login).';

  expect((await repair()).body.wasRepaired).toBe(false);
  expect(await read(issue, '/repair-content')).toEqual({
    version: 1,
    changes: [{ blockId: 'b', field: 'markdown', before: markdown, after }],
  });
  expect((await repair('?version=7')).status).toBe(409);
  expect((await repair('?version=1')).body.newsletter.blocks[0].markdown).toBe(after);
});

test('feeds date an issue by its moment, unless it was backdated', async () => {
  server.setTime('2031-03-04T07:30:00Z');
  for (const publicationDate of ['2031-03-01', '2031-03-04', '2031-03-09']) {
    await publishIssue(admin, { publicationDate });
  }

  expect((await feedItems()).map((item) => item.date_published.slice(0, 15))).toEqual([
    ...['2031-03-04T07:3', '2031-03-04T07:3', '2031-03-01T12:0'],
  ]);
});
