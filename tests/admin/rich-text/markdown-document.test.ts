import { getSchema } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { EditorState, Selection } from '@tiptap/pm/state';
import { Transform } from '@tiptap/pm/transform';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXTENSIONS } from '../../../src/admin/rich-text/extensions.ts';
import { distinctLabels } from '../../../src/admin/rich-text/footnotes.ts';
import { openMarkdown } from '../../../src/admin/rich-text/markdown-document.ts';
import { toBlock } from '../../../src/admin/rich-text/to-blocks.ts';
import { renderMarkdown } from '../../../src/document/markdown/render.ts';
import { writeMarkdown } from '../../../src/document/markdown/write.ts';
import { hostileLine, hostileMarkdown, mixOf, SEEDED, YARA_RULE } from '../../support/prose.ts';

const schema = getSchema(EXTENSIONS);
const node = (type: string, content: Node[], attrs = {}) => schema.node(type, attrs, content);

/** As if every block had been edited, so that no old spelling helps. */
const save = (doc: Node) => writeMarkdown(doc.children.map(toBlock));
const load = (markdown: string) => openMarkdown(markdown, schema).doc;

/** Each visible character with its marks and the blocks that it stands in. */
function characters(doc: Node) {
  const found: string[] = [];
  doc.descendants((text, position) => {
    const $at = doc.resolve(position);
    const path = Array.from({ length: $at.depth }, (_, depth) => $at.node(depth + 1).type.name);
    const marks = text.marks.map((mark) => mark.attrs.href ?? mark.type.name);
    for (const character of text.text?.match(/\S/gu) ?? [])
      found.push([character, ...marks, ...path].join(' '));
  });
  return found;
}

const visibleLine = hostileLine.filter((line) => line.trim() !== '');
const link = fc
  .constantFrom('https://a.example/x_y', 'https://a.example/(a)*b*?c=&amp;', '/a b')
  .map((href) => schema.mark('link', { href }));
const mark = fc.oneof(
  link,
  fc.constantFrom('bold', 'italic', 'strike', 'code').map((name) => schema.mark(name)),
);
const run = fc.tuple(hostileLine, fc.array(mark, { maxLength: 3 })).map(([text, marks]) =>
  schema.text(
    text,
    marks.reduce((set, one) => one.addToSet(set), []),
  ),
);
const paragraph = fc
  .array(
    fc.oneof(
      { arbitrary: run, weight: 5 },
      { arbitrary: fc.constant(schema.node('hardBreak')), weight: 1 },
    ),
    { maxLength: 5 },
  )
  .map((runs) => node('paragraph', runs));
const codeBlock = fc
  .oneof(fc.constant(YARA_RULE), mixOf(['```', '~~~', '\n', ' ', '\t', 'a', '> ']))
  .map((code) => node('codeBlock', [schema.text(code)]));

const { block } = fc.letrec<{ block: Node; item: Node }>((tie) => ({
  item: fc
    .tuple(paragraph, fc.array(tie('block'), { maxLength: 2 }))
    .map(([first, rest]) => node('listItem', [first, ...rest])),
  block: fc.oneof(
    { maxDepth: 2 },
    paragraph,
    codeBlock,
    fc.constant(schema.node('horizontalRule')),
    fc.array(run, { maxLength: 3 }).map((runs) => node('heading', runs, { level: 2 })),
    fc
      .array(tie('block'), { minLength: 1, maxLength: 2 })
      .map((blocks) => node('blockquote', blocks)),
    fc
      .tuple(
        fc.constantFrom('bulletList', 'orderedList'),
        fc.array(tie('item'), { minLength: 1, maxLength: 2 }),
      )
      .map(([type, items]) => node(type, items)),
  ),
}));

test('typed text survives any number of saves and reloads', async () => {
  await fc.assert(
    fc.property(visibleLine, (line) => {
      const typed = node('doc', [
        node('paragraph', [schema.text(line.trim())]),
        node('codeBlock', [schema.text(YARA_RULE)]),
      ]);

      let doc = typed;
      for (let saves = 0; saves < 3; saves++) doc = load(save(doc));
      expect(doc.toJSON()).toEqual(typed.toJSON());
    }),
    SEEDED,
  );
});

test('every character keeps its marks and its place', async () => {
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 3 }), (blocks) => {
      const doc = node('doc', blocks);
      const reloaded = load(save(doc));
      expect(characters(reloaded)).toEqual(characters(doc));
    }),
    SEEDED,
  );
});

test('markdown that is only opened is not rewritten, and an edit at its end leaves the rest', async () => {
  await fc.assert(
    fc.property(hostileMarkdown, (markdown) => {
      const { doc, write } = openMarkdown(markdown, schema);
      expect(write(doc)).toBe(markdown);

      const edited = new Transform(doc).insert(
        doc.content.size,
        node('paragraph', [schema.text('End')]),
      );
      expect(renderMarkdown(write(edited.doc))).toBe(`${renderMarkdown(markdown)}<p>End</p>\n`);
    }),
    SEEDED,
  );
});

const EVERYTHING = [
  'Setext\n======',
  '* a [reference][1]\n* ![alt](https://a.example/i.png "title")',
  '7) ###### six\n8) **`code`** ~~gone~~',
  '| a | b |\n|:-:|--:|\n| `x\\|y` | 2 |',
  '> | in | quote |\n> |-|-|\n> | 1 | 2 |',
  '~~~yara\nrule a {}\n~~~',
  '***',
  '[1]: https://a.example\n[unused]: https://b.example',
].join('\n\n');

test('an edit leaves the spelling of every other block', () => {
  const { doc, write } = openMarkdown(`First\n\n${EVERYTHING}`, schema);
  expect(write(new Transform(doc).insert(6, schema.text('!')).doc)).toBe(`First!\n\n${EVERYTHING}`);
});

test('an edited block keeps all that it held', () => {
  const saved = save(load(EVERYTHING));
  expect(renderMarkdown(saved)).toBe(renderMarkdown(EVERYTHING));
  for (const kept of ['"title"', '| `x\\|y` | 2 |', '```yara', '[unused]'])
    expect(saved).toContain(kept);
});

test.each(['Read', '## Read', '> - Read'])(
  'a typed [1] stays text where [1] is defined: %s',
  (start) => {
    const { doc, write } = openMarkdown(`${start}\n\n[1]: https://a.example`, schema);
    const typed = new Transform(doc).insert(Selection.atStart(doc).from, schema.text('argv[1] '));

    expect(load(write(typed.doc)).toJSON()).toEqual(typed.doc.toJSON());
  },
);

test('an edited table keeps the alignment of its columns', () => {
  const table = '| a | b | c | d |\n| --- | :-- | :-: | --: |\n| 1 | 2 | 3 | 4 |';

  expect(save(load(table))).toBe(table);
});

test('a pasted footnote stays apart from another that has its label', () => {
  const { doc, write } = openMarkdown('Ours[^1]\n\n[^1]: Our note', schema);
  const state = EditorState.create({ doc, plugins: [distinctLabels()] });
  const clip = load('Theirs[^1], twice[^1]\n\n[^1]: Their note').content;

  const pasted = state.apply(state.tr.insert(doc.content.size, clip).setMeta('uiEvent', 'paste'));
  expect(write(pasted.doc)).toBe(
    'Ours[^1]\n\nTheirs[^2], twice[^2]\n\n[^1]: Our note\n\n[^2]: Their note',
  );
});
