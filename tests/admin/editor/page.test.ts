import { getSchema, Node } from '@tiptap/core';
import { history, undo } from '@tiptap/pm/history';
import { Fragment } from '@tiptap/pm/model';
import { EditorState, Selection } from '@tiptap/pm/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { move, nextPlace, placesFor, positionOf } from '../../../src/admin/editor/page/arrange.ts';
import { BLOCK_NODES, PAGE_CONTENT } from '../../../src/admin/editor/page/blocks/kinds.ts';
import { patched } from '../../../src/admin/editor/page/follow.ts';
import { PAGE_INSERTIONS } from '../../../src/admin/editor/page/insertions.ts';
import { createIssueDocument } from '../../../src/admin/editor/page/issue-document.ts';
import { markdownExtensions } from '../../../src/admin/rich-text/extensions.ts';
import { matching } from '../../../src/admin/rich-text/insert/insertions.ts';
import { asLines } from '../../../src/admin/rich-text/lines.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { hostileLine, hostileMarkdown } from '../../support/prose.ts';

const schema = getSchema([...markdownExtensions(PAGE_CONTENT), ...BLOCK_NODES]);
const RUNS = { seed: 11, numRuns: 200 };
const PICTURE = `![A chart](/media/${'a'.repeat(32)}-800x400.png "Per week")`;

function open(blocks) {
  const { nodesOf, blocksOf } = createIssueDocument(schema, blocks);
  const doc = schema.node('doc', null, blocks.flatMap(nodesOf));
  return { state: EditorState.create({ doc, plugins: [history()] }), blocksOf, nodesOf };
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
  const steps = fc.array(
    fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), fc.nat(), fc.boolean()),
    {
      minLength: 1,
      maxLength: 8,
    },
  );

  await fc.assert(
    fc.property(issuesOf(richMarkdown), steps, (blocks, script) => {
      let { state, blocksOf } = open(blocks);

      for (const [which, where, types] of script) {
        const indexes = [...new Set(which.map((n) => n % state.doc.childCount))].sort(
          (a, b) => a - b,
        );
        const [index] = indexes;
        const places = placesFor(state.doc, indexes);
        state = state.apply(move(state, indexes, places[where % places.length]).tr);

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

  expect(nextPlace(state.doc, [1], 'up')).toBeUndefined();
  const moved = move(state, [1], nextPlace(state.doc, [1], 'down')).tr;
  expect(blocksOf(moved.doc)).toEqual([intro, b, second, a, first]);
});

test('a section keeps its id through an edit of its heading', () => {
  const section = newBlock('heading', { title: 'News' });
  const { state, blocksOf } = open([section]);
  expect(blocksOf(state.tr.insertText('Good ', 1).doc)).toEqual([
    { ...section, title: 'Good News' },
  ]);
});

test('blocks that lie apart are gathered, and take the place of the line that waited for them', () => {
  const [a, b, c] = ['A', 'B', 'C'].map((markdown) => newBlock('brief', { markdown }));
  const [crime, flaws] = [newBlock('heading'), newBlock('heading')];
  const { state, blocksOf } = open([a, b, c, crime, newBlock('text'), flaws]);
  const after = (place) => blocksOf(move(state, [0, 2], place).tr.doc);

  expect(after(nextPlace(state.doc, [0, 2], 'up')).slice(0, 3)).toEqual([a, c, b]);
  expect(after(nextPlace(state.doc, [0, 2], 'down')).slice(0, 3)).toEqual([b, a, c]);
  expect(after(5)).toEqual([b, crime, a, c, flaws]);
  expect(move(state, [0, 2], 5).moved).toEqual([2, 3]);
});

test('a node of no known kind is never read as a story', () => {
  const poll = Node.create({ name: 'poll', group: 'issueBlock' });
  const wider = getSchema([...markdownExtensions(PAGE_CONTENT), ...BLOCK_NODES, poll]);
  const doc = wider.node('doc', null, wider.node('poll'));
  expect(() => createIssueDocument(wider).blocksOf(doc)).toThrow('no kind of block for a poll');
});

test('the page follows any change of the blocks', async () => {
  const changes = fc.tuple(issuesOf(richMarkdown), issuesOf(richMarkdown), fc.nat());

  await fc.assert(
    fc.property(changes, ([before, others, turn]) => {
      // Some keep the id, and perhaps the kind, of a block that is there.
      const mixed = others.map((block, at) => ({ ...block, id: before[at]?.id ?? block.id }));
      const all = [...mixed, ...before.slice(others.length)];
      const after = [...all.slice(turn % all.length), ...all.slice(0, turn % all.length)];

      const { state, blocksOf, nodesOf } = open(before);
      const { doc } = patched(state, after.flatMap(nodesOf));
      doc.check();
      expect(blocksOf(doc)).toEqual(after);
    }),
    RUNS,
  );
});

test("a colleague's changes on both sides leave the caret and one's own Undo alone", () => {
  const [first, last] = ['First', 'Last'].map((markdown) => newBlock('brief', { markdown }));
  const story = newBlock('story', { description: 'Words' });
  let { state, blocksOf, nodesOf } = open([first, story, last]);
  const caret = Selection.findFrom(state.doc.resolve(positionOf(state.doc, 1) + 3), 1, true);
  state = state.apply(state.tr.setSelection(caret).insertText('Own '));

  const theirs = (own) => [
    { ...first, markdown: 'Longer first' },
    { ...own, severity: 'high', title: 'Theirs' },
    { ...last, markdown: 'Other' },
  ];
  const children = theirs(blocksOf(state.doc)[1]).flatMap(nodesOf);
  state = state.apply(patched(state, children).setMeta('addToHistory', false));
  expect(state.selection.$from.nodeBefore.text).toBe('Own ');

  undo(state, (tr) => {
    state = state.apply(tr);
  });
  expect(blocksOf(state.doc)).toEqual(theirs(story));
});

test.each([
  ['its markdown is edited', (story) => ({ ...story, description: 'Other words' })],
  ['it becomes a brief', ({ id }) => newBlock('brief', { id, markdown: 'Short' })],
])('a picture on its way stays, once, when in its story %s', (_, change) => {
  const story = newBlock('story', { description: 'Words' });
  const { state, nodesOf } = open([story]);
  const picture = schema.node('picture', { upload: 'u1', caption: 'Per week' });
  const uploading = state.apply(state.tr.insert(11, picture));
  expect(uploading.doc.child(0).child(1).lastChild).toBe(picture);

  const { doc } = patched(uploading, nodesOf(change(story)));
  expect(leavesOf(doc).filter((leaf) => leaf.includes('Per week'))).toHaveLength(1);
  expect(doc.textContent).not.toContain('Words');
});

test.each([
  ['One\nTwo\n\nThree', ['One', 'Two', 'Three']],
  ['- One\n- [Two](https://a.example/)', ['One', '[Two](https://a.example/)']],
  ['• One\n• Two', ['One', 'Two']],
  ['• One\nTwo', ['• One', 'Two']],
])('the lines of %j are pasted as a brief each', (markdown, expected) => {
  const clip = Fragment.from(open([newBlock('text', { markdown })]).state.doc.children);
  const { state, blocksOf } = open([newBlock('brief')]);
  const { doc } = state.tr.replace(2, 2, asLines(clip, schema.nodes.brief));
  expect(doc.children.map((brief) => blocksOf(doc.copy(Fragment.from(brief)))[0].markdown)).toEqual(
    expected,
  );
});

test('/table offers the table first, and /kev the KEV table', () => {
  const offers = (typed) => matching(PAGE_INSERTIONS, typed).map(({ label }) => label);
  expect(offers('table')).toEqual(['Table', 'KEV table']);
  expect(offers('kev')).toEqual(['KEV table']);
});
