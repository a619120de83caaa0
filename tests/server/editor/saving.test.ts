import { beforeEach, describe, expect, test } from 'vitest';
import * as actions from '../../../src/admin/editor/state/actions.ts';
import * as opening from '../../../src/admin/editor/state/opening.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { newStoryBlock } from '../../../src/document/story-block.ts';
import { simulatedBrowser } from '../../support/editor.ts';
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
  test('comes with the first keystroke, and an untouched form makes no draft', async () => {
    await createIssue(server.admin, { issueNumber: 41 });
    const tab = browser.openTab();
    tab.type({ template: 'freetext', blocks: [newStoryBlock()] });
    await tab.editor.autosaveNow();
    expect([tab.status(), tab.network.writes]).toEqual(['blank', 0]);

    tab.type({ summary: 'C' });
    await tab.editor.autosaveNow();

    expect((await allIssues())[0]).toMatchObject({ title: '', summary: 'C', issueNumber: 42 });
    expect([tab.status(), tab.form().issueNumber, browser.storage.length]).toEqual([
      'saved',
      '42',
      0,
    ]);
  });

  test('by the button has the three checks, and leaves the issue open and ready', async () => {
    const tab = browser.openTab();
    tab.type({ ...WRITTEN, summary: '' });
    await tab.editor.autosaveNow();
    await expect(actions.save(tab.editor)).rejects.toThrow('title and summary');

    tab.type({ summary: 'Calm.' });
    await actions.save(tab.editor);

    expect(await allIssues()).toMatchObject([{ ...WRITTEN, onlyAutosaved: false }]);
    expect(tab.editor.$state.get()).toMatchObject({ isReady: true, form: { title: 'Week 1' } });
  });

  test('keeps what was typed meanwhile', async () => {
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

  test('goes on without the last story, and around what the server would refuse', async () => {
    const { id } = await createIssue(server.admin, {
      template: 'stories',
      stories: [{ title: 'A' }],
    });
    const tab = await tabOn(id);
    tab.type({ blocks: [] });
    await tab.editor.autosaveNow();
    expect([(await stored(id)).blocks, tab.status()]).toEqual([[], 'saved']);

    const story = newStoryBlock({ title: 'B', sourceUrl: 'htt' });
    const kev = newBlock('kev', { from: '2150-01-01' });
    tab.type({ title: 'New', issueNumber: '', address: 'обзор', blocks: [story, kev] });
    await tab.editor.autosaveNow();

    expect(await stored(id)).toMatchObject({
      title: 'New',
      issueNumber: 1,
      stories: [{ title: 'B' }],
    });
    expect([tab.status(), tab.form().blocks[0].sourceUrl]).toEqual(['failed', 'htt']);
    await expect(actions.finishSaving(tab.editor)).rejects.toThrow('must');
  });

  test('never takes back what is being typed, whatever the server makes of it', async () => {
    await createIssue(server.admin, { address: 'taken' });
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id);
    const typed = { title: 'A ', author: '', topics: 'AI, ', address: 'Taken ', readTime: '01' };
    tab.type({ ...typed, blocks: [newStoryBlock({ sourceUrl: 'https://a.example ' })] });
    const { blocks } = tab.form();

    await tab.editor.autosaveNow();
    await server.admin.put(`/api/admin/newsletters/${id}`, { summary: 'Theirs.' });
    await opening.catchUp(tab.editor);

    expect(tab.form()).toMatchObject({ ...typed, summary: 'Theirs.' });
    expect(tab.form().blocks).toBe(blocks);
    expect(tab.status()).toBe('saved');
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
  const BLOCKS = [
    newBlock('heading', { id: 'news', title: 'News' }),
    newBlock('story', { id: 'story', title: 'A story', description: 'Start' }),
    newBlock('brief', { id: 'brief', markdown: 'A brief' }),
    newBlock('sponsor', { id: 'sponsor', name: 'Acme' }),
    newBlock('kev', { id: 'kev', from: '2025-06-01', to: '2025-06-08' }),
  ];
  const idsOf = ({ blocks }) => blocks.map(({ id }) => id).join(' ');

  /** The first tab saves its edit, and then the second, which hasn't seen that. */
  async function afterBoth(editFirst, editSecond) {
    const { id } = await createIssue(server.admin, { blocks: BLOCKS });
    const [first, second] = [await tabOn(id), await tabOn(id)];
    editFirst(first);
    editSecond(second);
    for (const { editor } of [first, second]) await editor.autosaveNow();
    await opening.catchUp(first.editor);
    return { id, first, second };
  }

  const inConflict = () =>
    afterBoth(
      (tab) => tab.change('story', { description: 'Theirs' }),
      (tab) => tab.change('story', { description: 'Mine', note: 'A comment' }),
    );

  test.each([
    ['news', { title: 'Other news' }],
    ['story', { showRating: false, severity: 'high' }],
    ['brief', { markdown: 'Another brief' }],
    ['sponsor', { url: 'https://acme.example/' }],
    ['kev', { to: '2025-06-09' }],
  ])('merge a change to %s with others', async (blockId, change) => {
    const { id, first, second } = await afterBoth(
      (tab) => tab.change(blockId, change),
      (tab) => tab.change('story', { description: 'Mine' }),
    );

    for (const { blocks } of [first.form(), second.form(), await stored(id)]) {
      expect(blocks.find((block) => block.id === blockId)).toMatchObject(change);
      expect(blocks[1].description).toBe('Mine');
    }
    expect([first.status(), second.status()]).toEqual(['saved', 'saved']);
  });

  test('merge what they move, add and remove', async () => {
    const [news, story, brief, sponsor, kev] = BLOCKS;
    const text = (markdown: string) => newBlock('text', { id: 'same-id', markdown });
    const { id } = await afterBoth(
      (tab) => tab.type({ blocks: [kev, news, story, brief, text('Theirs'), sponsor] }),
      (tab) => tab.type({ blocks: [news, text('Mine'), story, brief, kev] }),
    );

    expect(idsOf(await stored(id))).toMatch(/^kev news b-\w+ story brief same-id$/);
  });

  test('leave each other’s address alone', async () => {
    const { id } = await afterBoth(
      (tab) => tab.type({ address: 'chosen' }),
      (tab) => tab.type({ title: 'Retitled' }),
    );

    expect(await stored(id)).toMatchObject({ slug: 'chosen', title: 'Retitled' });
  });

  test('ask where one removes what the other has written in', async () => {
    const { id, second } = await afterBoth(
      (tab) => tab.change('brief', { markdown: 'Theirs' }),
      (tab) => tab.type({ title: 'Mine', blocks: BLOCKS.toSpliced(2, 1) }),
    );

    expect(second.clashes()).toEqual([{ blockId: 'brief' }]);
    expect(await stored(id)).toMatchObject({
      title: 'Mine',
      blocks: { 2: { markdown: 'Theirs' } },
    });
  });

  test('save all but a clash, and publish nothing over it, even after a reload', async () => {
    const { id, second } = await inConflict();
    await expect(actions.publish(second.editor, id)).rejects.toThrow('changed elsewhere');

    second.crash();
    const reloaded = browser.openTab();
    await opening.resume(reloaded.editor, {
      copyKey: second.editor.$workingCopy.get().key,
      issueId: id,
    });
    await expect(actions.finishSaving(reloaded.editor)).rejects.toThrow('changed elsewhere');

    expect(reloaded.form().blocks[1].description).toBe('Mine');
    expect(await stored(id)).toMatchObject({
      stories: [{ description: 'Theirs', note: 'A comment' }],
      published: false,
    });
  });

  test.each([
    ['mine', 'Mine', 'Theirs'],
    ['theirs', 'Theirs', 'Mine'],
    ['both', 'Theirs\n\nMine', 'Theirs'],
  ] as const)('lose neither text by keeping %s', async (choice, onServer, inHistory) => {
    const { id, second } = await inConflict();
    await actions.settleClash(second.editor, second.clashes()[0], choice);
    await second.editor.autosaveNow();

    expect([(await stored(id)).stories[0].description, second.status()]).toEqual([
      onServer,
      'saved',
    ]);
    expect(
      JSON.stringify(await server.db.selectFrom('revisionPieces').selectAll().execute()),
    ).toContain(inHistory);
  });
});

describe('what leaves the editor', () => {
  test('has the last keystroke, and what was written elsewhere', async () => {
    const { id } = await createIssue(server.admin);
    const tab = await tabOn(id);
    await server.admin.put(`/api/admin/newsletters/${id}`, { summary: 'Theirs.' });
    tab.type({ content: 'Just typed' });

    expect(await actions.finishSaving(tab.editor)).toMatchObject({
      content: 'Just typed',
      summary: 'Theirs.',
    });
    expect(tab.form().summary).toBe('Theirs.');
  });

  test('is never the old text of a live issue, and updates none', async () => {
    const { id, content } = await publishIssue(server.admin);
    const tab = await tabOn(id);
    tab.type({ content: 'Half a sen' });

    await expect(actions.finishSaving(tab.editor)).rejects.toThrow('Update Newsletter');
    expect((await stored(id)).content).toBe(content);
  });
});
