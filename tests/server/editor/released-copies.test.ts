import { expect, test } from 'vitest';
import { save } from '../../../src/admin/editor/state/actions.ts';
import { restoreCopy, resume } from '../../../src/admin/editor/state/opening.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue } from '../../support/issues.ts';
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

/** A form as the release without blocks stored it, and the fingerprint which that release gave it. */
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
const FINGERPRINT = -55089042;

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
  [{}, false],
  [{ summary: 'Changed elsewhere.' }, true],
])('unsaved edits of an issue conflict only with newer text (%j)', async (change, hasConflict) => {
  const fields = { ...FORM, issueNumber: 4, readTime: 5, topics: ['Routers'], ...change };
  const { id: issueId, slug } = await createIssue(server.admin, fields);
  const form = { ...FORM, title: 'Typed before the upgrade' };
  const tab = browserWith({ form, issueId, slug, ownTexts: [FINGERPRINT] });

  expect(await resume(tab.editor, { copyKey: KEY, issueId })).toBe(true);
  expect(tab.editor.$state.get()).toMatchObject({
    hasConflict,
    issue: { id: issueId },
    form: { title: form.title },
  });
});
