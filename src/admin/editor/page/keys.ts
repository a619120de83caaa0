import { type Editor, Extension, textblockTypeInputRule } from '@tiptap/core';
import { joinTextblockBackward, joinTextblockForward } from '@tiptap/pm/commands';
import type { ResolvedPos } from '@tiptap/pm/model';
import { type Command, Plugin, Selection, TextSelection, type Transaction } from '@tiptap/pm/state';
import { newBlockId } from '../../../document/blocks/block.ts';
import { isEmptyLine } from '../../rich-text/insert/place-blocks.ts';
import { moveOneStep, removeMarked } from './block-commands.ts';
import { fieldsOf, isIssueBlock } from './blocks/kind.ts';

/** How writing goes on from one block into the next. */
export const PageKeys = Extension.create({
  name: 'pageKeys',
  // After the slash menu and the links of `Typing`, before the keys of plain text.
  priority: 1050,

  addKeyboardShortcuts() {
    const run =
      (...commands: Command[]) =>
      ({ editor: { state, view } }: { editor: Editor }) =>
        commands.some((command) => command(state, view.dispatch, view));

    return {
      Enter: run(leaveStoryTitle, nextBrief, leaveByEmptyLine),
      Backspace: (props) =>
        removeMarked(props.editor) ||
        props.editor.commands.undoInputRule() ||
        run(dropEmptyBlock, backOverBrief)(props),
      Delete: (props) => removeMarked(props.editor) || run(forwardOverBrief)(props),
      'Alt-ArrowUp': ({ editor }) => moveOneStep(editor, 'up'),
      'Alt-ArrowDown': ({ editor }) => moveOneStep(editor, 'down'),
      'Mod-Alt-2': ({ editor }) => editor.commands.toggleNode('section', 'paragraph'),
    };
  },

  // Where no section can start, as in a story, the same keys make a heading of the text.
  addInputRules() {
    const type = this.editor.schema.nodes.section;
    return type ? [textblockTypeInputRule({ find: /^##\s$/, type })] : [];
  },

  addProseMirrorPlugins: () => [uniqueIds()],
});

function caretTo(tr: Transaction, position: number): Transaction {
  return tr.setSelection(Selection.near(tr.doc.resolve(position))).scrollIntoView();
}

function isInBrief($at: ResolvedPos): boolean {
  return (
    $at.depth === 2 && $at.node(1).type.name === 'brief' && $at.parent.type.name === 'paragraph'
  );
}

/** From the start of a title, Enter makes room above the story. */
const leaveStoryTitle: Command = ({ selection: { $from }, tr, schema }, dispatch) => {
  if ($from.parent.type.name !== 'storyTitle') return false;

  const isAtStart = $from.parentOffset === 0 && $from.parent.content.size > 0;
  if (isAtStart)
    dispatch?.(caretTo(tr.insert($from.before(1), schema.node('paragraph')), $from.before(1)));
  else dispatch?.(caretTo(tr, $from.after()));
  return true;
};

/** As in a list: Enter starts the next one, and on an empty one ends them. */
const nextBrief: Command = ({ selection: { $from, $to }, tr, schema }, dispatch) => {
  if (!isInBrief($from) || !$from.sameParent($to)) return false;

  const brief = $from.node(1);
  const [start, end] = [$from.before(1), $from.after(1)];
  const fresh = { type: brief.type, attrs: { id: newBlockId() } };

  if (isEmptyLine(brief)) caretTo(tr.replaceWith(start, end, schema.node('paragraph')), start);
  else if ($to.pos === start + 2)
    tr.insert(start, brief.type.create(fresh.attrs, schema.node('paragraph')));
  else tr.deleteSelection().split($from.pos, 2, [fresh]);
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** Enter on the empty last line of a story or a sponsor goes on below it. */
const leaveByEmptyLine: Command = ({ selection: { $from }, tr, schema }, dispatch) => {
  if ($from.depth < 2 || !isEmptyLine($from.parent)) return false;

  const container = $from.node(-1);
  const isLast = $from.indexAfter(-1) === container.childCount;
  if (!isLast || !['storyText', 'storyNote', 'sponsor'].includes(container.type.name)) return false;

  if (container.childCount > 1) tr.delete($from.before(), $from.after());
  const end = tr.mapping.map($from.after(1));
  if (!isEmptyLine(tr.doc.nodeAt(end))) tr.insert(end, schema.node('paragraph'));
  dispatch?.(caretTo(tr, end));
  return true;
};

/** Backspace at the very start of a block in which nothing is written makes it a line again. */
const dropEmptyBlock: Command = ({ selection: { $from, empty }, tr, schema }, dispatch) => {
  if (!empty || $from.depth === 0 || $from.pos !== $from.before(1) + $from.depth) return false;

  const block = $from.node(1);
  const blank = block.type.createAndFill({ id: block.attrs.id });
  const isFilledIn = Object.entries(fieldsOf(block)).some(
    ([name, value]) => typeof value === 'string' && value !== blank?.attrs[name],
  );
  if (!isIssueBlock(block) || isFilledIn || blank?.content.size !== block.content.size)
    return false;

  const start = $from.before(1);
  dispatch?.(caretTo(tr.replaceWith(start, $from.after(1), schema.node('paragraph')), start));
  return true;
};

/** A line joins the brief above it, and the first brief becomes a paragraph. */
const backOverBrief: Command = (state, dispatch, view) => {
  const { selection, doc, tr } = state;
  const { $from } = selection;
  const isLine = isInBrief($from) || ($from.depth === 1 && $from.parent.type.name === 'paragraph');
  if (!selection.empty || !isLine || $from.pos !== $from.before(1) + $from.depth) return false;

  if (doc.resolve($from.before(1)).nodeBefore?.type.name === 'brief') {
    return joinTextblockBackward(state, dispatch, view);
  }
  if (!isInBrief($from)) return false;

  tr.replaceWith($from.before(1), $from.after(1), $from.node(1).content);
  dispatch?.(tr.setSelection(TextSelection.create(tr.doc, $from.pos - 1)));
  return true;
};

const forwardOverBrief: Command = (state, dispatch, view) =>
  isInBrief(state.selection.$from) && joinTextblockForward(state, dispatch, view);

/** Splitting and pasting copy a block's id, which is its anchor. The later one gets a new one. */
function uniqueIds(): Plugin {
  return new Plugin({
    appendTransaction(transactions, _before, { doc, tr }) {
      if (!transactions.some(({ docChanged }) => docChanged)) return null;

      const seen = new Set(['']);
      doc.forEach((node, position) => {
        if (!isIssueBlock(node)) return;
        if (seen.has(node.attrs.id)) tr.setNodeAttribute(position, 'id', newBlockId());
        seen.add(node.attrs.id);
      });
      return tr.docChanged ? tr : null;
    },
  });
}
