import { beforeEach, describe, expect, test } from 'vitest';
import * as actions from '../../../src/admin/editor/state/actions.ts';
import * as opening from '../../../src/admin/editor/state/opening.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { newStoryBlock } from '../../../src/document/story-block.ts';
import { contentOf, simulatedBrowser } from '../../support/editor.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const WRITTEN = {
  template: 'freetext',
  title: 'Week 1',
  summary: 'Calm.',
  content: 'One',
} as const;
const TOMORROW = new Date(Date.now() + 86_400_000);

let browser: ReturnType<typeof simulatedBrowser>;

beforeEach(() => {
  browser = simulatedBrowser(server.admin);
});

const stored = async (id: number) => (await server.admin.get(`/api/admin/newsletters/${id}`)).body;
const allIssues = async () => (await server.admin.get('/api/admin/newsletters')).body;

async function tabOn(id: number, timing?: { pauseMs: number; longestMs: number }) {
  const tab = browser.openTab(timing);
  await opening.open(tab.editor, id);
  return tab;
}

describe('the first save', () => {
  test('clears the form for the next number and leaves no local copy', async () => {
    const tab = browser.openTab();
    tab.type({ ...WRITTEN, issueNumber: '41' });
    const record = await actions.save(tab.editor);

    expect(record).toMatchObject({ ...WRITTEN, issueNumber: 41, published: false });
    expect(tab.form()).toMatchObject({ title: '', issueNumber: '42' });
    expect(tab.editor.$ready.get()?.id).toBe(record.id);
    expect(browser.storage.length).toBe(0);
  });

  test('keeps the issue open when typing went on meanwhile', async () => {
    const tab = browser.openTab();
    tab.type(WRITTEN);
    tab.network.meanwhile = async () => tab.type({ content: 'One, two' });
    const { id } = await actions.save(tab.editor);
    await tab.editor.autosaveNow();

    expect(tab.content()).toBe('One, two');
    expect((await stored(id)).content).toBe('One, two');
  });

  test.each(['Week 1', '週報', '2025'])(
    'of "%s" makes no twin when its answer is lost',
    async (title) => {
      const tab = browser.openTab();
      tab.type({ ...WRITTEN, title, author: ' ' });
      tab.network.loses = 'answers';
      await expect(actions.save(tab.editor)).rejects.toThrow('Unable to connect');

      tab.crash();
      const next = browser.openTab();
      await opening.restoreCopy(next.editor, (await next.offers())[0].key);
      next.type({ title: 'Renamed' });
      await actions.save(next.editor);

      expect(await allIssues()).toMatchObject([{ title: 'Renamed', author: 'The Editor' }]);
    },
  );
});

describe('autosave', () => {
  test('follows a pause, one save at a time, and retries after an outage', async () => {
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id, { pauseMs: 5, longestMs: 20 });

    tab.network.loses = 'requests';
    tab.type({ content: 'First' });
    await expect.poll(() => tab.network.writes, { timeout: 10_000 }).toBeGreaterThan(1);

    const writesSeen: number[] = [];
    tab.network.meanwhile = async () => {
      tab.network.meanwhile = async () => {};
      writesSeen.push(tab.network.writes);
      tab.type({ content: 'First, second' });
      await new Promise((resolve) => setTimeout(resolve, 50));
      writesSeen.push(tab.network.writes);
    };
    tab.network.loses = null;

    await expect.poll(tab.status, { timeout: 10_000 }).toBe('saved');
    expect(writesSeen[1]).toBe(writesSeen[0]);
    expect((await stored(id)).content).toBe('First, second');
  });

  test.each([
    ['publish', undefined],
    ['schedule', { at: TOMORROW.toISOString() }],
  ])('leaves an issue alone after %s, also in another tab', async (route, body) => {
    const { id, content } = await createIssue(server.admin);
    const unaware = await tabOn(id);
    await server.admin.put(`/api/admin/newsletters/${id}/${route}`, body);
    const aware = await tabOn(id);

    for (const tab of [aware, unaware]) {
      tab.type({ content: 'Half a sen' });
      await tab.editor.autosaveNow();
      expect(tab.status()).toBe('waiting');
    }
    expect(aware.network.writes).toBe(0);
    expect((await stored(id)).content).toBe(content);
  });

  test('keeps the text of an issue that was deleted elsewhere', async () => {
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id);
    await server.admin.delete(`/api/admin/newsletters/${id}`);

    tab.type({ content: 'Still mine' });
    await tab.editor.autosaveNow();
    expect(tab.status()).toBe('failed');

    await actions.save(tab.editor);
    expect(await allIssues()).toMatchObject([{ content: 'Still mine' }]);
  });
});

describe('one tab never conflicts with itself', () => {
  test('after lost answers, whatever the server trims', async () => {
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id);
    const story = newStoryBlock({
      title: ' A ',
      description: 'B\n',
      sourceUrl: ' https://a.example ',
    });

    const sponsor = newBlock('sponsor', { name: ' Acme ', url: 'https://acme.example ' });

    tab.network.loses = 'answers';
    for (const changes of [
      { title: ' Padded ', content: 'One\n\n', topics: 'AI,ai , Cloud' },
      { template: 'stories', blocks: [story, sponsor], topics: '' },
      { readTime: '07' },
    ] as const) {
      tab.type(changes);
      await tab.editor.autosaveNow();
      tab.network.loses = null;
      tab.type({ summary: `${tab.form().summary} More.` });
      await tab.editor.autosaveNow();
      expect(tab.status()).toBe('saved');
      tab.network.loses = 'answers';
    }
  });

  test('and a correction whose answer was lost is published once', async () => {
    const { id } = await publishIssue(server.admin);
    const tab = await tabOn(id);
    tab.type({ content: 'Mended', correction: 'We named the wrong vendor.' });

    tab.network.loses = 'answers';
    const update = () => actions.save(tab.editor, { correctionDate: '2025-06-10' });
    await expect(update()).rejects.toThrow();
    tab.network.loses = null;
    await update();

    expect((await stored(id)).corrections).toMatchObject([{ note: 'We named the wrong vendor.' }]);
    expect([tab.form().correction, tab.status()]).toEqual(['', 'saved']);
  });

  test('after a repair of text whose answer was lost', async () => {
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id);
    tab.type({ content: 'One\n\n\n\n\nTwo' });
    tab.network.loses = 'answers';
    await tab.editor.autosaveNow();

    tab.network.loses = null;
    await actions.repair(tab.editor, id, async () => true);
    tab.type({ title: 'Typed after the repair' });
    expect((await actions.save(tab.editor)).content).toBe('One\n\nTwo');
  });

  test('when a save from before a reload arrives after it', async () => {
    const { id } = await createIssue(server.admin);
    const [before, after] = [await tabOn(id), browser.openTab()];
    before.type({ content: 'One' });
    before.network.meanwhile = async () => {
      await opening.resume(after.editor, {
        copyKey: before.editor.$workingCopy.get().key,
        issueId: id,
      });
    };
    await before.editor.autosaveNow();

    after.type({ content: 'One, two' });
    expect((await actions.save(after.editor)).content).toBe('One, two');
  });

  test('through publish, repair, restore and unpublish', async () => {
    const { id } = await createIssue(server.admin, { content: 'One\n\n\n\n\nTwo' });
    const tab = await tabOn(id);

    tab.type({ title: 'Typed just before publishing' });
    await actions.publish(tab.editor, id);
    expect(await stored(id)).toMatchObject({ title: tab.form().title, published: true });

    tab.type({ summary: 'Typed just before the repair' });
    expect((await actions.repair(tab.editor, id, async () => true)).wasRepaired).toBe(true);
    expect(await actions.save(tab.editor)).toMatchObject({
      summary: 'Typed just before the repair',
      content: 'One\n\nTwo',
    });

    const path = `/api/admin/newsletters/${id}/revisions`;
    const oldest = (await server.admin.get(path)).body.at(-1);
    await actions.restoreRevision(
      tab.editor,
      (await server.admin.get(`${path}/${oldest.id}`)).body,
    );
    expect(tab.form().title).toBe('A quiet week');

    await actions.unpublish(tab.editor, id);
    tab.type({ content: 'A draft again' });
    await tab.editor.autosaveNow();
    expect((await stored(id)).content).toBe('A draft again');
  });
});

describe('two tabs on one issue', () => {
  async function inConflict() {
    const { id } = await createIssue(server.admin);
    const [first, second] = [await tabOn(id), await tabOn(id)];
    first.type({ content: 'Theirs' });
    second.type({ content: 'Mine' });
    await first.editor.autosaveNow();
    await second.editor.autosaveNow();
    return { id, tab: second };
  }

  test('neither overwrite nor publish over each other, even after a reload', async () => {
    const { id, tab } = await inConflict();
    await expect(actions.publish(tab.editor, id)).rejects.toThrow('changed elsewhere');

    tab.crash();
    const reloaded = browser.openTab();
    await opening.resume(reloaded.editor, {
      copyKey: tab.editor.$workingCopy.get().key,
      issueId: id,
    });
    await expect(actions.save(reloaded.editor)).rejects.toThrow('changed elsewhere');

    expect(reloaded.content()).toBe('Mine');
    expect(await stored(id)).toMatchObject({ content: 'Theirs', published: false });
  });

  test.each([
    ['keepMine', opening.keepMine, ['Mine'], ['Theirs']],
    ['takeTheirs', opening.takeTheirs, ['Theirs'], ['Mine']],
    ['splitOff', opening.splitOff, ['Mine', 'Theirs'], []],
  ] as const)('keep both texts with %s', async (_name, choose, onServer, onOffer) => {
    const { tab } = await inConflict();
    choose(tab.editor);
    await actions.save(tab.editor);

    expect((await allIssues()).map(({ content }) => content).sort()).toEqual(onServer);
    expect((await tab.offers()).map(({ form }) => contentOf(form))).toEqual(onOffer);
  });
});

describe('any field of any block', () => {
  const blocks = [
    newBlock('heading', { title: 'News' }),
    newBlock('story', { title: 'A story' }),
    newBlock('brief', { markdown: 'A brief' }),
    newBlock('sponsor', { name: 'Acme' }),
    newBlock('kev', { from: '2025-06-01', to: '2025-06-08' }),
  ];

  test.each([
    [0, { title: 'Other news' }],
    [1, { note: 'A comment' }],
    [1, { showRating: false }],
    [2, { markdown: 'Another brief' }],
    [3, { url: 'https://acme.example/' }],
    [4, { to: '2025-06-09' }],
  ])('is not overwritten by a second tab (%i, %j)', async (index, change) => {
    const { id } = await createIssue(server.admin, { blocks });
    const [first, second] = [await tabOn(id), await tabOn(id)];
    first.type({ blocks: blocks.with(index, { ...blocks[index], ...change }) });
    await actions.save(first.editor);

    second.type({ title: 'Another title' });
    await expect(actions.save(second.editor)).rejects.toThrow('changed elsewhere');
    expect((await tabOn(id)).form().blocks[index]).toMatchObject(change);
  });
});
