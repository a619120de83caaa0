import { expect, test } from 'vitest';
import { finishSaving, save } from '../../../src/admin/editor/state/actions.ts';
import { restoreCopy, resume } from '../../../src/admin/editor/state/opening.ts';
import { changesOf, clashesOf, rebased } from '../../../src/admin/pages/page-work.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { apiClient, logIn } from '../../support/client.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue } from '../../support/issues.ts';
import { SECOND_RELEASE } from '../../support/release/fixtures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const KEY = 'watchdesk:copy:1-2';
const STORY = {
  id: 's-one',
  title: 'A router flaw',
  description: 'Patch **now**.',
  source: 'Wire',
  sourceUrl: 'https://wire.example/a',
  publishedDate: '2025-06-08',
  category: 'Vulnerability',
  severity: 'high',
  otherOutlets: [{ name: 'Second', url: 'https://second.example/a' }],
  groupId: null,
  excerpt: 'Their words.',
};

/** A form as the release without blocks stored it. */
const FORM = {
  template: 'stories',
  title: 'Week 1',
  summary: 'Calm.',
  author: 'The Editor',
  issueNumber: '4',
  readTime: '5',
  publicationDate: '2025-06-09',
  content: '',
  stories: [STORY],
  takeaways: '- Our own advice',
  topics: 'Routers',
  correction: '',
};

function browserWith(copy: object) {
  const browser = simulatedBrowser(server.admin);
  const unsaved = { issueId: null, slug: null, ownTexts: [], tab: 'gone', keptAt: '2025-06-09' };
  browser.storage.setItem(KEY, JSON.stringify({ key: KEY, ...unsaved, ...copy }));
  return browser.openTab();
}

test.each([
  ['stories', ['story', 'heading', 'text', 'heading', 'text']],
  ['freetext', ['text', 'heading', 'story', 'heading', 'text']],
])('unsaved work in %s opens with the text of both templates', async (template, kinds) => {
  const tab = browserWith({ form: { ...FORM, template, content: 'An essay', correction: 'Oops' } });
  await restoreCopy(tab.editor, (await tab.offers())[0].key);
  expect(tab.form().correction).toBe('Oops');

  const saved = await save(tab.editor);
  expect(saved).toMatchObject({ title: 'Week 1', summary: 'Calm.', issueNumber: 4, readTime: 5 });
  expect(saved).toMatchObject({
    stories: [STORY],
    takeaways: FORM.takeaways,
    topics: [{ title: 'Routers' }],
  });
  expect(saved.blocks.map(({ kind }) => kind)).toEqual(kinds);
  expect(saved.blocks.map(({ markdown }) => markdown)).toContain('An essay');
});

test.each([
  ['before', '2199-01-01', []],
  ['since', '2001-01-01', [{ field: 'title' }]],
])('edits of an issue that was last saved %s ask accordingly', async (_, keptAt, clashes) => {
  const fields = { ...FORM, issueNumber: 4, readTime: 5, topics: ['Routers'] };
  const { id: issueId, createdAt } = await createIssue(server.admin, fields);
  const form = { ...FORM, title: 'Typed before the upgrade' };
  const tab = browserWith({ form, issueId, createdAt, keptAt });

  expect(await resume(tab.editor, { copyKey: '1-2', issueId })).toBe(true);
  expect(tab.editor.$state.get()).toMatchObject({
    clashes,
    issue: { id: issueId },
    form: { title: form.title },
  });
});

test('all that the second release left in a browser reaches its issues', async () => {
  await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
  const session = await logIn(server.visitor);
  const admin = apiClient(
    () => server.url,
    async () => session,
  );
  const browser = simulatedBrowser(admin);
  for (const [key, value] of Object.entries(SECOND_RELEASE.json('local-storage.json'))) {
    browser.storage.setItem(key, value);
  }

  const tab = browser.openTab();
  const offers = await tab.offers();
  expect(offers).toHaveLength(4);
  for (const { key, form, issueId } of offers) {
    await restoreCopy(tab.editor, key);
    const record = await (form.summary ? save(tab.editor) : finishSaving(tab.editor));
    expect(record).toMatchObject({ id: issueId ?? 12, title: form.title, blocks: form.blocks });
  }
  expect(await tab.offers()).toEqual([]);
});

test('the second release’s work on a page is a change, or a clash if the page was saved since', () => {
  const old = JSON.parse(SECOND_RELEASE.json('local-storage.json')['page_copy:1']);
  const page = { ...old.form, markdown: 'Stored.', version: old.version };
  const later = { ...page, version: old.version + 1 };

  expect(changesOf(rebased(old, page))).toEqual({ markdown: 'Typed before the upgrade.' });
  expect(clashesOf(rebased(old, page), page)).toEqual([]);
  expect(clashesOf(rebased(old, later), later)).toEqual(['markdown']);
});
