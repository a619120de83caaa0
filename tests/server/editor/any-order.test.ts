import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../../src/admin/api/errors.ts';
import * as actions from '../../../src/admin/editor/state/actions.ts';
import { briefOf, storyOf } from '../../../src/admin/editor/state/conversions.ts';
import * as opening from '../../../src/admin/editor/state/opening.ts';
import { blocksForTemplate } from '../../../src/admin/editor/state/sections.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { withBlocksIn } from '../../../src/document/blocks/sections.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

/** What an editor, or the network, may do next. */
const STEPS = {
  save: ({ editor }) => actions.save(editor),
  autosave: ({ editor }) => editor.autosaveNow(),
  publish: ({ editor }, id) => actions.publish(editor, id),
  unpublish: ({ editor }, id) => actions.unpublish(editor, id),
  repair: ({ editor }, id) => actions.repair(editor, id, async () => true),
  reset: ({ editor }) => editor.show(null),
  look: ({ editor }) => opening.catchUp(editor),
  open: ({ editor }, id) => opening.open(editor, id),
  keepMine: (tab) => settle(tab, 'mine'),
  takeTheirs: (tab) => settle(tab, 'theirs'),
  async restoreFirstRevision({ editor }, id) {
    if (editor.$state.get().issue?.id !== id) return;

    const path = `/api/admin/newsletters/${id}/revisions`;
    const first = (await server.admin.get(path)).body.at(-1);
    await actions.restoreRevision(editor, (await server.admin.get(`${path}/${first.id}`)).body);
  },
  async restore(tab) {
    const [newest] = await tab.offers();
    if (newest) await opening.restoreCopy(tab.editor, newest.key);
  },
};

async function settle(tab, choice: actions.Choice) {
  for (const spot of tab.clashes()) await actions.settleClash(tab.editor, spot, choice);
}

/** Where a word may be typed, and what may happen to the blocks with it. */
const EDITS = {
  text: (blocks, word) => [...blocks, newBlock('text', { markdown: `Then \n\n\n\n${word}` })],
  heading: (blocks, title) => [newBlock('heading', { title }), ...blocks],
  story: (blocks, title) => [...blocks, newBlock('story', { title })],
  comment: (blocks, note) => [...blocks, newBlock('story', { title: 'A story', note })],
  brief: (blocks, markdown) => withBlocksIn(blocks, [newBlock('brief', { markdown })]),
  sponsor: (blocks, name) => [...blocks.toReversed(), newBlock('sponsor', { name })],
  conversion: (blocks, markdown) => [
    ...blocksForTemplate(blocks, 'freetext').map((block) => {
      if (block.kind === 'story') return briefOf(block);
      return block.kind === 'brief' ? storyOf(block) : block;
    }),
    newBlock('text', { markdown }),
  ],
};

function steps(names: string[]) {
  const step = fc.record({
    name: fc.constantFrom(...names),
    tab: fc.nat(1),
    loses: fc.constantFrom(null, null, 'requests', 'answers'),
    edit: fc.constantFrom(...Object.keys(EDITS)),
    types: fc.constantFrom('before', 'meanwhile', 'not'),
  });
  return fc.array(step, { minLength: 12, maxLength: 12 });
}

/** Plays the steps on one issue, and returns the tabs and every word that was typed. */
async function play(script, tabCount: number) {
  const { id } = await createIssue(server.admin);
  const browser = simulatedBrowser(server.admin);
  const tabs = Array.from({ length: tabCount }, () => browser.openTab());
  for (const { editor } of tabs) await opening.open(editor, id);

  const words: string[] = [];
  function type(tab, edit: string) {
    const word = `word${id}x${words.length}z`;
    words.push(word);
    const blocks = EDITS[edit](tab.form().blocks, word);
    tab.type({ template: 'freetext', title: `Draft ${words.length}`, summary: 'Summary', blocks });
  }

  let conflicts = 0;
  for (const step of script) {
    const tab = tabs[step.tab % tabCount];
    tab.network.loses = step.loses;
    tab.network.meanwhile = async () => step.types === 'meanwhile' && type(tab, step.edit);
    if (step.types === 'before') type(tab, step.edit);

    try {
      await STEPS[step.name](tab, id);
    } catch (error) {
      if (error instanceof TypeError || (error instanceof ApiError && error.status)) throw error;
    }
    if (tab.clashes().length > 0) conflicts++;
  }

  for (const tab of tabs) tab.crash();
  return { words, conflicts, copies: await browser.openTab().offers() };
}

// Shrinking plays a script hundreds of times, so a failure would show only as a timeout.
const RUNS = { seed: 3, numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true };

test('every word that two tabs typed is on the server or on offer after both crash', async () => {
  await fc.assert(
    fc.asyncProperty(steps(Object.keys(STEPS)), async (script) => {
      const { words, copies } = await play(script, 2);
      const issues = await server.db.selectFrom('newsletters').select('blocks').execute();
      // Only the editor's own choice may push words back into the history.
      const chooses = script.some(({ name }) => /restoreFirst|keepMine|takeTheirs/.test(name));
      const history =
        chooses && (await server.db.selectFrom('revisionPieces').selectAll().execute());

      const kept = JSON.stringify([issues, history, copies]);
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    RUNS,
  );
});

test('one tab on one issue never meets a conflict', async () => {
  await fc.assert(
    fc.asyncProperty(
      steps(['save', 'autosave', 'publish', 'unpublish', 'repair', 'restoreFirstRevision']),
      async (script) => {
        expect((await play(script, 1)).conflicts).toBe(0);
      },
    ),
    RUNS,
  );
});
