import { beforeEach, describe, expect, test } from 'vitest';
import { dropArrivedOffers, open, restoreCopy } from '../../../src/admin/editor/state/opening.ts';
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
    tab.network.loses = 'requests';
    tab.type({ template: 'freetext', blocks: [newStoryBlock()] });
    tab.editor.show(null);
    tab.type({ title: 'Earlier' });
    tab.editor.show(null);
    tab.type({ title: 'Later' });
    await restoreCopy(tab.editor, (await tab.offers())[0].key);

    expect(tab.form().title).toBe('Earlier');
    expect(await titlesOnOffer(tab)).toEqual(['Later']);
  });

  test('are held in memory while the storage is full, which is reported', async () => {
    const tab = browser.openTab();
    browser.storage.isFull = true;
    tab.type({ title: 'No room' });
    tab.editor.show(null);
    expect(tab.jsonStorage.$isOverflowing.get()).toBe(true);

    browser.storage.isFull = false;
    await restoreCopy(tab.editor, (await tab.offers())[0].key);
    expect([tab.form().title, tab.jsonStorage.$isOverflowing.get()]).toEqual(['No room', false]);
  });

  test('are dropped where the last save of a closed tab has arrived', async () => {
    const { id } = await createIssue(server.admin);
    for (const loses of ['requests', 'answers'] as const) {
      const closed = browser.openTab();
      await open(closed.editor, id);
      closed.network.loses = loses;
      closed.type({ title: `Lost ${loses}` });
      await closed.editor.autosaveNow();
      closed.crash();
    }

    const tab = browser.openTab();
    await tab.offers();
    await dropArrivedOffers(tab.editor);
    expect(await titlesOnOffer(tab)).toEqual(['Lost requests']);
  });

  test('that are damaged hide no others', async () => {
    const tab = browser.openTab();
    browser.storage.setItem('watchdesk:copy:cut', '{"form":{"tit');
    browser.storage.setItem('watchdesk:copy:null', 'null');
    tab.type({ title: 'Whole' });
    tab.editor.show(null);

    expect(await titlesOnOffer(tab)).toEqual(['Whole']);
  });

  test('never land on another issue that has come to have their id', async () => {
    const { id } = await publishIssue(server.admin);
    const tab = browser.openTab();
    await open(tab.editor, id);
    tab.type({ title: 'From another site' });
    tab.editor.show(null);

    await server.db
      .updateTable('newsletters')
      .set({ createdAt: new Date(0) })
      .execute();
    await restoreCopy(tab.editor, (await tab.offers())[0].key);
    expect(tab.editor.$state.get()).toMatchObject({
      issue: null,
      form: { title: 'From another site' },
    });
  });
});
