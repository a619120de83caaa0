// Three writers and the desk work on one draft, in any order and over a bad network.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleClash } from '../../../src/admin/editor/state/actions.ts';
import { catchUp, open, resume } from '../../../src/admin/editor/state/opening.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const WRITERS = [0, 1, 2];

const script = fc.array(
  fc.record({
    writer: fc.constantFrom(...WRITERS),
    edit: fc.constantFrom('write', 'write', 'add', 'move', 'pick'),
    at: fc.nat(20),
    next: fc.constantFrom('save', 'save', 'save while typing', 'look', 'reload', 'nothing'),
    loses: fc.constantFrom(null, null, 'requests', 'answers'),
  }),
  { minLength: 14, maxLength: 14 },
);

/** With `sharesBlocks` anybody writes in any block, and else each only in their own. */
async function play(steps, sharesBlocks: boolean) {
  const blocks = WRITERS.map((writer) =>
    newBlock('brief', { id: `of-${writer}`, markdown: 'Start' }),
  );
  const { id: issueId } = await createIssue(server.admin, { blocks });
  const browsers = WRITERS.map(() => simulatedBrowser(server.admin));
  const tabs = browsers.map((browser) => browser.openTab());
  for (const { editor } of tabs) await open(editor, issueId);

  const words: string[] = [];
  const newWord = () => `w${words.push(`w${words.length + 1}z`)}z`;
  let clashes = 0;

  function write(writer: number, at: number) {
    const open = tabs[writer]
      .form()
      .blocks.filter(({ id }) => sharesBlocks || id.startsWith(`of-${writer}`));
    const { id, markdown } = open[at % open.length];
    tabs[writer].change(id, { markdown: `${markdown} ${newWord()}` });
  }

  for (const { writer, edit, at, next, loses } of steps) {
    const tab = tabs[writer];
    const own = tab.form().blocks;
    const added = () =>
      newBlock('brief', { id: `of-${writer}-${words.length}`, markdown: newWord() });

    if (edit === 'write') write(writer, at);
    if (edit === 'add') tab.type({ blocks: own.toSpliced(at % own.length, 0, added()) });
    if (edit === 'move') tab.type({ blocks: own.slice(1).toSpliced(at % own.length, 0, own[0]) });
    if (edit === 'pick') {
      await server.admin.post('/api/admin/desk/draft/blocks', { block: added(), issueId });
    }

    tab.network.loses = loses;
    tab.network.meanwhile = async () => next === 'save while typing' && write(writer, at);
    if (next.startsWith('save')) await tab.editor.autosaveNow();
    if (next === 'look') await catchUp(tab.editor);
    if (next === 'reload') {
      tab.crash();
      tabs[writer] = browsers[writer].openTab();
      await resume(tabs[writer].editor, { copyKey: tab.editor.$workingCopy.get().key, issueId });
    }
    clashes += tabs[writer].clashes().length;
  }

  for (const tab of tabs) {
    Object.assign(tab.network, { loses: null, meanwhile: async () => {} });
    await catchUp(tab.editor);
    clashes += tab.clashes().length;
    for (const spot of tab.clashes()) await settleClash(tab.editor, spot, 'both');
    await tab.editor.autosaveNow();
  }

  const stored = (await server.admin.get(`/api/admin/newsletters/${issueId}`)).body;
  for (const tab of tabs) {
    await catchUp(tab.editor);
    expect([tab.status(), tab.form().blocks]).toEqual(['saved', stored.blocks]);
  }
  return { words, clashes, written: stored.content.match(/w\d+z/g) ?? [] };
}

// Shrinking plays a script hundreds of times, so a failure would show only as a timeout.
const RUNS = { seed: 20, numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true };

test('writers in different blocks are never asked, and all end with every word once', async () => {
  await fc.assert(
    fc.asyncProperty(script, async (steps) => {
      const { words, clashes, written } = await play(steps, false);
      expect([clashes, written.sort()]).toEqual([0, words.sort()]);
    }),
    RUNS,
  );
});

test('writers in the same blocks lose no word by keeping both', async () => {
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(script, async (steps) => {
      const { words, clashes, written } = await play(steps, true);
      expect(new Set(written)).toEqual(new Set(words));
      asked += clashes;
    }),
    RUNS,
  );
  expect(asked).toBeGreaterThan(0);
});
