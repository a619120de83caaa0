import { getSchema } from '@tiptap/core';
import { history, undo } from '@tiptap/pm/history';
import { EditorState, Selection } from '@tiptap/pm/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { move, nextPlace, placesFor, positionOf } from '../../../src/admin/editor/page/arrange.ts';
import { BLOCK_NODES, PAGE_CONTENT } from '../../../src/admin/editor/page/blocks/nodes.ts';
import { createIssueDocument } from '../../../src/admin/editor/page/issue-document.ts';
import { markdownExtensions } from '../../../src/admin/rich-text/extensions.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { hostileLine, hostileMarkdown } from '../../support/prose.ts';

const schema = getSchema([...markdownExtensions(PAGE_CONTENT), ...BLOCK_NODES]);
const RUNS = { seed: 11, numRuns: 200 };
const PICTURE = `![A chart](/media/${'a'.repeat(32)}-800x400.png "Per week")`;

function open(blocks) {
  const { nodesOf, blocksOf } = createIssueDocument(schema, blocks);
  const doc = schema.node('doc', null, blocks.flatMap(nodesOf));
  return { state: EditorState.create({ doc, plugins: [history()] }), blocksOf };
}

function issuesOf(markdown: fc.Arbitrary<string>) {
  const block = fc.oneof(
    hostileLine.map((title) => newBlock('heading', { title })),
    markdown.map((text) => newBlock('text', { markdown: text })),
    markdown.map((text) => newBlock('brief', { markdown: text, groupId: 3 })),
    markdown.map((text) => newBlock('sponsor', { name: 'Acme', markdown: text })),
    fc.constant(null).map(() => newBlock('kev')),
    fc
      .record({ title: hostileLine, description: markdown, note: markdown })
      .map((fields) => newBlock('story', fields)),
  );
  return fc.array(block, { minLength: 1, maxLength: 6 });
}

test('blocks that are only opened, or read anew from equal nodes, stay as they are', async () => {
  await fc.assert(
    fc.property(issuesOf(hostileMarkdown), (blocks) => {
      const { state, blocksOf } = open(blocks);
      expect(blocksOf(state.doc)).toEqual(blocks);
      expect(blocksOf(schema.nodeFromJSON(state.doc.toJSON()))).toEqual(blocks);
    }),
    RUNS,
  );
});

/** What each node at the bottom holds, whatever their order. */
function leavesOf(doc) {
  const leaves: string[] = [];
  doc.descendants((node) => {
    const { textId, label, ...attrs } = node.attrs;
    const links = node.marks.map((mark) => mark.attrs.href);
    if (node.isLeaf) leaves.push(JSON.stringify([node.text, attrs, links]));
  });
  return leaves.sort();
}

const richMarkdown = fc.constantFrom(
  'One\n\nTwo **bold**\n\n## A heading\n\nThree',
  'A claim.[^a]\n\nAnother paragraph\n\n[^a]: The *source*.',
  'See [this][1].\n\nBetween\n\n[1]: https://a.example/',
  `${PICTURE}\n\n| a | b |\n|---|---|\n| 1 | 2 |`,
  '- one\n- two\n\n1. three',
);

test('any moves and typing keep every word, link, picture and note, and Undo takes all back', async () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), {
    minLength: 1,
    maxLength: 8,
  });

  await fc.assert(
    fc.property(issuesOf(richMarkdown), steps, (blocks, script) => {
      let { state, blocksOf } = open(blocks);

      for (const [which, where, types] of script) {
        const index = which % state.doc.childCount;
        const places = placesFor(state.doc, index);
        state = state.apply(move(state, index, places[where % places.length]));

        const caret = Selection.findFrom(state.doc.resolve(positionOf(state.doc, index)), 1, true);
        const takesWords = caret && !caret.$from.parent.type.spec.code;
        if (types && takesWords) state = state.apply(state.tr.insertText('x', caret.from));
      }

      const saved = blocksOf(state.doc);
      expect(new Set(saved.map(({ id }) => id)).size).toBe(saved.length);
      const withoutDefinitions = (doc) => leavesOf(doc).filter((leaf) => !leaf.includes('[1]: '));
      expect(withoutDefinitions(open(saved).state.doc)).toEqual(withoutDefinitions(state.doc));

      const apply = (tr) => {
        state = state.apply(tr);
      };
      while (undo(state, apply));
      expect(blocksOf(state.doc)).toEqual(blocks);
    }),
    RUNS,
  );
});

test('a heading takes its section past the next one, and never above the introduction', () => {
  const [intro, a, b] = [
    newBlock('text', { markdown: 'Hello' }),
    newBlock('heading'),
    newBlock('heading'),
  ];
  const [first, second] = [newBlock('brief'), newBlock('story')];
  const { state, blocksOf } = open([intro, a, first, b, second]);

  expect(nextPlace(state.doc, 1, 'up')).toBeUndefined();
  const moved = move(state, 1, nextPlace(state.doc, 1, 'down'));
  expect(blocksOf(moved.doc)).toEqual([intro, b, second, a, first]);
});

test('a section keeps its id through an edit of its heading', () => {
  const section = newBlock('heading', { title: 'News' });
  const { state, blocksOf } = open([section]);
  expect(blocksOf(state.tr.insertText('Good ', 1).doc)).toEqual([
    { ...section, title: 'Good News' },
  ]);
});
