import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/dates.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const URL = '/api/admin/newsletters';
const STORIES = [
  { title: 'Gateway flaw', description: 'Patch it.', sourceUrl: 'https://a.example/1' },
  { title: 'Retailer breached', description: 'Cards taken.', severity: 'high' },
];

const update = (issue, changes) => admin.put(`${URL}/${issue.id}`, changes);
const read = async (issue) => (await admin.get(`${URL}/${issue.id}`)).body;
const revisions = async (issue) => (await admin.get(`${URL}/${issue.id}/revisions`)).body;
const revision = async (issue, { id }) =>
  (await admin.get(`${URL}/${issue.id}/revisions/${id}`)).body;

describe('creating', () => {
  test('makes a freetext draft with the next number, whatever `published` says', async () => {
    await createIssue(admin, { issueNumber: 41 });
    const issues = await Promise.all([1, 2].map(() => createIssue(admin, { published: true })));

    expect(issues.map((issue) => issue.issueNumber).sort()).toEqual([42, 43]);
    expect(issues[0]).toMatchObject({ template: 'freetext', published: false, version: 1 });
    expect(issues[0].topics).toMatchObject([{ title: 'General Newsletter' }]);
  });

  test('makes slugs that are folded, unique and never `latest`', async () => {
    const slugOf = async (fields) => (await createIssue(admin, fields)).slug;

    expect(await slugOf({ title: 'Café Größe' })).toMatch(/^cafe-grosse-\d{13}$/);
    expect(await slugOf({ title: '週刊', slug: '-17', issueNumber: 7 })).toMatch(
      /^issue-7-\d{13}$/,
    );
    expect(await slugOf({ slug: 'latest' })).toBe('latest-2');
    expect(await slugOf({ slug: '../Same' })).toBe('same');
    expect(await slugOf({ slug: 'same' })).toBe('same-2');
  });

  test('takes stories as a JSON string, and a group that no longer exists', async () => {
    const stories = JSON.stringify([{ ...STORIES[0], groupId: 999 }, STORIES[1]]);
    const issue = await createIssue(admin, { template: 'stories', stories });

    expect(issue.stories).toMatchObject([{ ...STORIES[0], groupId: null }, STORIES[1]]);
    expect(issue.content).toContain('Retailer breached');
  });

  test.each([
    ['title', { title: '  ' }],
    ['title', { title: 'a\0b' }],
    ['content', { content: '' }],
    ['content', { content: 5 }],
    ['publicationDate', { publicationDate: '2025-02-30' }],
    ['issueNumber', { issueNumber: 0 }],
    ['stories', { template: 'stories', stories: [] }],
    ['stories', { stories: '[{' }],
    ['stories.0.title', { stories: '[{"title":"\\u0000"}]' }],
    ['stories.0.sourceUrl', { stories: [{ sourceUrl: 'javascript:alert(1)' }] }],
  ])('refuses a bad %s and stores nothing', async (field, fields) => {
    const answer = await admin.post(URL, { title: 'T', summary: 'S', content: 'C', ...fields });

    expect(answer.status).toBe(400);
    expect(answer.body.message).toContain(`${field}:`);
    expect((await admin.get(URL)).body).toEqual([]);
  });

  test('takes unfinished work by autosave, once, and lets none of it go public', async () => {
    const work = { title: '', autosave: true, writer: { key: 'one-opening', save: 7 } };
    const { body: issue } = await admin.post(URL, work);
    const publish = async () => (await admin.put(`${URL}/${issue.id}/publish`)).body.message;

    expect((await admin.post(URL, work)).body).toEqual(issue);
    expect(issue).toMatchObject({ onlyAutosaved: true, writers: { 'one-opening': 7 } });
    expect(await publish()).toMatch(/^title:/);
    await update(issue, { title: 'T', autosave: true });
    expect(await publish()).toMatch(/^summary:/);
    await update(issue, { summary: 'S', autosave: true });
    expect(await publish()).toMatch(/^content:/);
    expect((await update(issue, { content: 'C' })).body.onlyAutosaved).toBe(false);
  });

  test('refuses more than 2 MB', async () => {
    const answer = await admin.post(URL, {
      title: 'T',
      summary: 'S',
      content: 'x'.repeat(2 ** 21),
    });
    expect(answer).toMatchObject({
      status: 413,
      body: { message: expect.stringContaining('2 MB') },
    });
  });
});

describe('updating', () => {
  test('ignores `slug` and `published`', async () => {
    const issue = await publishIssue(admin);
    const { body } = await update(issue, { title: 'New', slug: 'other', published: false });

    expect(body).toMatchObject({ title: 'New', slug: issue.slug, published: true, version: 2 });
  });

  test('lets exactly one of two saves of the same version win', async () => {
    const issue = await createIssue(admin);
    const answers = await Promise.all(
      ['A', 'B'].map((content) => update(issue, { content, version: 1 })),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(answers.find(({ status }) => status === 409).body.code).toBe('VERSION_CONFLICT');
    expect((await read(issue)).content).toBe(
      answers.find(({ status }) => status === 200).body.content,
    );
  });

  test('counts no version and builds nothing when nothing changed', async () => {
    const issue = await publishIssue(admin, { template: 'stories', stories: STORIES });
    server.host.deployedVersion = 1;

    expect((await update(issue, issue)).body.version).toBe(1);
    expect(server.host.rebuilds).toBe(1);
  });

  test('keeps the anchors of stories that come back without ids, in any order', async () => {
    const issue = await createIssue(admin, { template: 'stories', stories: STORIES });
    const retitled = { ...STORIES[0], title: 'Gateway flaw, now exploited' };
    const { body } = await update(issue, { stories: [STORIES[1], { title: 'New' }, retitled] });

    const [first, second] = issue.stories.map(({ id }) => id);
    expect(body.stories.map(({ id }) => id)).toEqual([second, expect.stringMatching(/^s-/), first]);
  });

  test('gives repeated or unusable story ids a usable one', async () => {
    const stories = [{ id: 1 }, { id: 1 }, { id: '"><b>' }, { id: 'main' }];
    const ids = (await createIssue(admin, { template: 'stories', stories })).stories.map(
      ({ id }) => id,
    );

    expect(new Set(ids).size).toBe(4);
    for (const id of ids) expect(id).toMatch(/^s-[a-z0-9-]+$/);
  });

  test('without stories keeps them, and turns to freetext only if the content changes', async () => {
    const issue = await createIssue(admin, {
      template: 'stories',
      stories: STORIES,
      content: 'Own',
    });

    for (const content of ['Own', issue.content]) {
      expect((await update(issue, { content })).body.template).toBe('stories');
    }
    const { body } = await update(issue, { content: 'Rewritten' });

    expect(body).toMatchObject({ template: 'freetext', content: 'Rewritten', stories: [] });
    expect(await revision(issue, (await revisions(issue))[1])).toMatchObject({
      template: 'stories',
      stories: STORIES,
    });
  });

  test('never autosaves onto a live issue', async () => {
    const issue = await publishIssue(admin);
    const answer = await update(issue, { content: 'Half a thou', autosave: true, version: 1 });

    expect(answer).toMatchObject({ status: 409, body: { code: 'ISSUE_IS_LIVE' } });
    expect((await read(issue)).content).toBe(issue.content);
  });

  test('adds a dated correction to a live issue only', async () => {
    server.setTime('2031-03-04T10:00:00Z');
    const live = await publishIssue(admin);
    const { body } = await update(live, { correction: 'It was 4, not 40.' });

    expect(body.corrections).toEqual([{ date: '2031-03-04', note: 'It was 4, not 40.' }]);
    expect((await visitor.get(`/api/newsletters/${live.slug}`)).status).toBe(200);
    expect((await update(await createIssue(admin), { correction: 'No' })).status).toBe(400);
  });
});

describe('revisions', () => {
  test('come from autosaves at most every ten minutes', async () => {
    const issue = await createIssue(admin);
    for (let version = 1; version <= 6; version++) {
      // In the same session: another's text would be kept at once.
      server.host.clockOffset += 4 * MINUTE;
      await update(issue, { content: `Text ${version}`, autosave: true, version });
    }

    expect(await revisions(issue)).toMatchObject([
      { reason: 'autosave', version: 7 },
      { reason: 'autosave', version: 4 },
      { reason: 'save', version: 1 },
    ]);
  });

  test('are pruned to 25, except those that readers saw', async () => {
    const issue = await publishIssue(admin);
    await admin.put(`${URL}/${issue.id}/unpublish`);
    for (let save = 0; save < 27; save++) await update(issue, { content: `Text ${save}` });

    const kept = await revisions(issue);
    expect(kept.filter(({ published }) => !published)).toHaveLength(25);
    expect(kept.at(-1)).toMatchObject({ reason: 'publish', published: true, version: 1 });
  });

  test('store a paragraph once, give back any text exactly, and leave no piece behind', async () => {
    const paragraph = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('\\n\\n', '{"id": ', '\u0001'),
    );
    const texts = (
      await fc.sample(fc.array(paragraph, { minLength: 1, maxLength: 5 }), { seed: 1, numRuns: 27 })
    ).map((paragraphs, at) =>
      [`Text ${at}.`, 'The same.', ...paragraphs].join('\n\n').replaceAll('\0', ''),
    );
    const issue = await createIssue(admin, { content: 'Pruned.' });
    for (const content of texts) await update(issue, { content });

    const kept = await Promise.all((await revisions(issue)).map((one) => revision(issue, one)));
    const pieces = await server.db.selectFrom('revisionPieces').select('text').execute();
    const count = (words: string) => pieces.filter(({ text }) => text.includes(words)).length;

    expect(kept.map(({ content }) => content)).toEqual(texts.slice(-25).reverse());
    expect([count('The same.'), count('Pruned.')]).toEqual([1, 0]);
  });

  test('can be restored without losing the autosaved text that they replace', async () => {
    const issue = await createIssue(admin, { content: 'First' });
    await update(issue, { content: 'Second', autosave: true, version: 1 });
    const [first] = await revisions(issue);
    const restore = (version) =>
      admin.post(`${URL}/${issue.id}/revisions/${first.id}/restore`, { version });

    expect((await restore(1)).status).toBe(409);
    expect((await restore(2)).body).toMatchObject({ content: 'First', version: 3 });
    expect(await revision(issue, (await revisions(issue))[1])).toMatchObject({ content: 'Second' });
  });

  test('of one issue are not found under another', async () => {
    const [one, other] = [await createIssue(admin), await createIssue(admin)];
    const [{ id }] = await revisions(one);

    expect((await admin.post(`${URL}/${other.id}/revisions/${id}/restore`)).status).toBe(404);
  });
});
