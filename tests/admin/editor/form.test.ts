import { describe, expect, test } from 'vitest';
import { isSourcesWords } from '../../../src/admin/editor/state/blocks.ts';
import { blankForm, draftOf, formOf } from '../../../src/admin/editor/state/form.ts';
import { blockText } from '../../../src/admin/editor/state/form-text.ts';
import { firstProblem } from '../../../src/admin/editor/state/validation.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { escapeMarkdown } from '../../../src/document/markdown/render.ts';
import { newStoryBlock } from '../../../src/document/story-block.ts';
import { topicNamed } from '../../../src/document/topics.ts';

const blank = blankForm({ author: 'A', issueNumber: '1', publicationDate: '2025-06-09' });
const story = newStoryBlock({
  title: 'A flaw',
  description: 'Patch it.',
  category: 'Vulnerability',
});
const filled = { ...blank, title: 'T', summary: 'S', blocks: [story] };

describe('validation names the first problem and its place', () => {
  test.each([
    [{ title: ' ', blocks: [] }, 'Please fill in the title and summary fields.', 'title'],
    [{ summary: '\n' }, 'Please fill in the title and summary fields.', 'summary'],
    [{ blocks: [] }, 'Please add at least one story for the stories template.', 'stories'],
    [
      { template: 'freetext', blocks: [] },
      'Please add custom content for the free-text template.',
      'content',
    ],
    [{ readTime: '0' }, 'Read Time must be a whole number from 1 to 1000.', 'readTime'],
    [{ issueNumber: '' }, 'Issue Number must be a whole number from 1 to 1000000.', 'issueNumber'],
    [
      { publicationDate: '' },
      'Publication Date must be a real date (YYYY-MM-DD).',
      'publicationDate',
    ],
    [
      { blocks: [story, newStoryBlock({ sourceUrl: 'example.com' })] },
      'Story 2: Source URL must be a full http(s) address.',
      'sourceUrl',
    ],
  ])('%j', (changes, message, field) => {
    expect(firstProblem({ ...filled, ...changes })).toMatchObject({ message, place: { field } });
  });
});

describe('the topics input', () => {
  test('stays empty where the topics came from the stories, so that they keep following them', () => {
    expect(draftOf(filled).topics).toMatchObject([{ title: 'Vulnerability', icon: 'shield' }]);
    expect(formOf(draftOf(filled)).topics).toBe('');
    expect(formOf(draftOf({ ...filled, topics: 'Vulnerability' })).topics).toBe('Vulnerability');
  });

  test('leaves richer topics from elsewhere as they are until it is changed', () => {
    const topics = [{ ...topicNamed('Acme, Inc.'), description: 'Breached', severity: 'high' }];
    const form = formOf({ ...draftOf(filled), topics });

    expect(draftOf(form, topics).topics).toEqual(topics);
    expect(draftOf({ ...form, topics: 'Cloud' }, topics).topics).toEqual([topicNamed('Cloud')]);
  });
});

test('the read time follows the text until it is typed, also after reopening', () => {
  const long = { ...filled, blocks: [{ ...story, description: 'word '.repeat(700) }] };
  expect([blank, filled, long].map((form) => draftOf(form).readTime)).toEqual([5, 1, 3]);

  expect(draftOf({ ...formOf(draftOf(filled)), blocks: long.blocks }).readTime).toBe(3);
  const typed = formOf(draftOf({ ...filled, readTime: '9' }));
  expect(draftOf({ ...typed, blocks: long.blocks }).readTime).toBe(9);
});

test("a description counts as the source's words until it is rewritten", () => {
  const excerpt = 'The __init__.py file loads *.dll from evil[.]com.';
  const description = escapeMarkdown(excerpt);

  expect(isSourcesWords(newStoryBlock({ excerpt, description }))).toBe(true);
  expect(isSourcesWords(newStoryBlock({ excerpt, description: 'It loads a library.' }))).toBe(
    false,
  );
  expect(isSourcesWords(newStoryBlock({ excerpt, description: `Sadly, ${description}` }))).toBe(
    true,
  );
  expect(isSourcesWords(newStoryBlock())).toBe(false);
});

test.each(['name', 'url', 'markdown', 'headline', 'logo', 'button'])(
  'a comparison of two versions shows a sponsor’s %s',
  (field) => expect(blockText(newBlock('sponsor', { [field]: 'Changed' }))).toContain('Changed'),
);
