import { Extension } from '@tiptap/core';
import { Fragment, Slice } from '@tiptap/pm/model';
import { type EditorState, Plugin, PluginKey, type Transaction } from '@tiptap/pm/state';
import { Decoration, DecorationSet, type EditorView } from '@tiptap/pm/view';
import { indexAtCaret, positionOf, range, remove } from './arrange.ts';

// Whole blocks are marked, next to each other or not, to be moved, converted or removed at once.

export const MARK_KEYS = 'Alt+Enter';

/** The position of each marked block, the one that was marked last at the end. */
const marks = new PluginKey<number[]>('marking');

export function markedBlocks(state: EditorState): number[] {
  const positions = marks.getState(state) ?? [];
  return positions.map((position) => state.doc.resolve(position).index(0)).sort((a, b) => a - b);
}

/** What a command is about: the marked blocks, or else those that the selected text touches. */
export function selectedBlocks(state: EditorState): number[] {
  const marked = markedBlocks(state);
  if (marked.length > 0) return marked;

  // A selection that ends at the very start of a block has nothing of it.
  const { $to } = state.selection;
  const isAtStart = $to.depth === 0 || $to.pos === $to.before(1) + $to.depth;
  const first = indexAtCaret(state);
  return range(first, Math.max(first + 1, $to.index(0) + Number(!isAtStart)));
}

export function withMarks(tr: Transaction, indexes: number[]): Transaction {
  return tr.setMeta(
    marks,
    indexes.map((index) => positionOf(tr.doc, index)),
  );
}

/** With `extend`, all from the block that was marked last, or from the caret, are marked. */
export function toggleMark(view: EditorView, index: number, { extend = false } = {}): void {
  const { state } = view;
  const last = marks.getState(state)?.at(-1);
  const from = last === undefined ? indexAtCaret(state) : state.doc.resolve(last).index(0);
  const marked = markedBlocks(state);

  const between = extend ? range(Math.min(from, index), Math.max(from, index) + 1) : [];
  const others = [...new Set([...marked, ...between])].filter((other) => other !== index);
  const staysMarked = extend || !marked.includes(index);
  view.dispatch(withMarks(state.tr, staysMarked ? [...others, index] : others));
}

/** Tells whether any block was marked. */
export function clearMarks(view: EditorView): boolean {
  const hadMarks = markedBlocks(view.state).length > 0;
  if (hadMarks) view.dispatch(withMarks(view.state.tr, []));
  return hadMarks;
}

export const Marking = Extension.create({
  name: 'marking',

  addKeyboardShortcuts: () => ({
    'Alt-Enter': ({ editor: { view, state } }) => {
      toggleMark(view, indexAtCaret(state));
      return true;
    },
    Escape: ({ editor }) => clearMarks(editor.view),
  }),

  addProseMirrorPlugins: () => [
    new Plugin<number[]>({
      key: marks,
      state: { init: () => [], apply: (tr, positions) => tr.getMeta(marks) ?? kept(tr, positions) },
      props: {
        decorations,
        handleDOMEvents: { mousedown: markByMouse, copy: copyMarked, cut: copyMarked },
      },
    }),
  ],
});

/** Writing ends the marking. A change from elsewhere does not. */
function kept(tr: Transaction, positions: number[]): number[] {
  if (!tr.docChanged) return positions;
  if (tr.getMeta('addToHistory') !== false) return [];

  return positions
    .map((position) => tr.mapping.mapResult(position))
    .flatMap(({ deleted, pos }) => (deleted ? [] : pos));
}

function decorations(state: EditorState): DecorationSet {
  const positions = marks.getState(state) ?? [];
  return DecorationSet.create(
    state.doc,
    positions.map((from) => {
      const to = from + (state.doc.nodeAt(from)?.nodeSize ?? 0);
      return Decoration.node(from, to, { class: 'is-marked' });
    }),
  );
}

function markByMouse(view: EditorView, event: MouseEvent): boolean {
  if (event.button !== 0) return false;

  const extend = event.shiftKey && markedBlocks(view.state).length > 0;
  const at = view.posAtCoords({ left: event.clientX, top: event.clientY });
  if (!at || !(extend || event.ctrlKey || event.metaKey)) {
    clearMarks(view);
    return false;
  }

  const { doc } = view.state;
  const index = doc.resolve(at.inside < 0 ? at.pos : at.inside).index(0);
  event.preventDefault();
  toggleMark(view, Math.min(index, doc.childCount - 1), { extend });
  view.focus();
  return true;
}

function copyMarked(view: EditorView, event: ClipboardEvent): boolean {
  const { state } = view;
  const marked = markedBlocks(state);
  if (marked.length === 0 || !event.clipboardData) return false;

  const blocks = Fragment.from(marked.map((index) => state.doc.child(index)));
  const { dom, text } = view.serializeForClipboard(new Slice(blocks, 0, 0));
  event.preventDefault();
  event.clipboardData.setData('text/html', dom.innerHTML);
  event.clipboardData.setData('text/plain', text);
  if (event.type === 'cut') view.dispatch(remove(state, marked));
  return true;
}
