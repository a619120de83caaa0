import { beforeEach, describe, expect, test } from 'vitest';
import { save } from '../../../src/admin/editor/state/actions.ts';
import { briefOf } from '../../../src/admin/editor/state/conversions.ts';
import {
  addToCurrentDraft,
  blocksInTheMaking,
} from '../../../src/admin/editor/state/current-draft.ts';
import { open, reset, restoreCopy } from '../../../src/admin/editor/state/opening.ts';
import { blocksOfKind } from '../../../src/document/blocks/block.ts';
import { newStoryBlock } from '../../../src/document/story-block.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
let browser: ReturnType<typeof simulatedBrowser>;

beforeEach(() => {
  browser = simulatedBrowser(server.admin);
});

const titlesOnOffer = async (tab) => (await tab.offers()).map(({ form }) => form.title).sort();

describe('local copies', () => {
  test('of two tabs stay apart, and are offered once their tab is gone', async () => {
    const [first, second, third] = [browser.openTab(), browser.openTab(), browser.openTab()];
    first.type({ title: 'First' });
    second.type({ title: 'Second' });
    expect(await titlesOnOffer(third)).toEqual([]);

    first.crash();
    second.crash();
    expect(await titlesOnOffer(third)).toEqual(['First', 'Second']);
  });

  test('swap places with the form, and an empty form leaves none', async () => {
    const tab = browser.openTab();
    tab.type({ template: 'freetext', blocks: [newStoryBlock()] });
    reset(tab.editor);
    tab.type({ title: 'Earlier' });
    reset(tab.editor);
    tab.type({ title: 'Later' });
    await restoreCopy(tab.editor, (await tab.offers())[0].key);

    expect(tab.form().title).toBe('Earlier');
    expect(await titlesOnOffer(tab)).toEqual(['Later']);
  });

  test('are held in memory while the storage is full, which is reported', async () => {
    const tab = browser.openTab();
    browser.storage.isFull = true;
    tab.type({ title: 'No room' });
    reset(tab.editor);
    expect(tab.jsonStorage.$isOverflowing.get()).toBe(true);

    browser.storage.isFull = false;
    await restoreCopy(tab.editor, (await tab.offers())[0].key);
    expect([tab.form().title, tab.jsonStorage.$isOverflowing.get()]).toEqual(['No room', false]);
  });

  test('that are damaged hide no others', async () => {
    const tab = browser.openTab();
    browser.storage.setItem('watchdesk:copy:cut', '{"form":{"tit');
    browser.storage.setItem('watchdesk:copy:null', 'null');
    tab.type({ title: 'Whole' });
    reset(tab.editor);

    expect(await titlesOnOffer(tab)).toEqual(['Whole']);
  });

  test('never land on another issue that has come to have their id', async () => {
    const { id } = await publishIssue(server.admin);
    const tab = browser.openTab();
    await open(tab.editor, id);
    tab.type({ title: 'From another site' });
    reset(tab.editor);

    await server.db
      .updateTable('newsletters')
      .set({ createdAt: new Date(0) })
      .execute();
    await restoreCopy(tab.editor, (await tab.offers())[0].key);
    expect(tab.editor.$state.get()).toMatchObject({
      issue: null,
      slug: null,
      form: { title: 'From another site' },
    });
  });
});

describe('stories from the Desk', () => {
  const story = (groupId: number) => newStoryBlock({ title: `Group ${groupId}`, groupId });
  const titlesOf = (blocks) => blocksOfKind('story', blocks).map(({ title }) => title);
  const titles = (tab) => titlesOf(tab.form().blocks);
  const withAStory = { template: 'stories', stories: [{ title: 'Saved' }] };

  test('join the draft that follows the last issue, once each', async () => {
    await publishIssue(server.admin, { issueNumber: 8 });
    await createIssue(server.admin, { issueNumber: 9, ...withAStory });
    await createIssue(server.admin, { issueNumber: 3, ...withAStory, title: 'Abandoned' });

    const tab = browser.openTab();
    expect(titlesOf(await blocksInTheMaking(tab.editor))).toEqual(['Saved']);
    expect(tab.editor.$state.get().issue).toBeNull();
    await Promise.all([1, 2, 1].map((group) => addToCurrentDraft(tab.editor, [story(group)])));

    expect(tab.form().issueNumber).toBe('9');
    expect(titles(tab).sort()).toEqual(['Group 1', 'Group 2', 'Saved']);
  });

  test('join open free text, at the end of the chosen section', async () => {
    const content =
      '## Patches\n\nSee [this][1].\n\n## Crime\n\nAnd [that][1].\n\n[1]: https://a.example';
    const { id } = await createIssue(server.admin, { content });
    const tab = browser.openTab();
    await open(tab.editor, id);
    await addToCurrentDraft(tab.editor, [briefOf(story(1))], { section: 'Patches' });
    await addToCurrentDraft(tab.editor, [story(1), story(2)], { section: 'Crime' });

    expect((await save(tab.editor)).blocks).toMatchObject([
      { markdown: '## Patches\n\nSee [this][1].\n\n[1]: https://a.example' },
      { kind: 'brief', markdown: 'Group 1.' },
      { markdown: '## Crime\n\nAnd [that][1].\n\n[1]: https://a.example' },
      { kind: 'story', title: 'Group 2' },
    ]);
  });

  test('never join a live issue, and carry on where a closed tab stopped', async () => {
    const { id } = await publishIssue(server.admin, withAStory);
    const monday = browser.openTab();
    await open(monday.editor, id);
    await addToCurrentDraft(monday.editor, [story(1)]);
    monday.crash();

    const tuesday = browser.openTab();
    await tuesday.offers();
    expect(titlesOf(await blocksInTheMaking(tuesday.editor))).toEqual(['Group 1']);
    await addToCurrentDraft(tuesday.editor, [story(2)]);

    expect(tuesday.editor.$state.get().issue).toBeNull();
    expect(titles(tuesday)).toEqual(['Group 1', 'Group 2']);
  });
});
