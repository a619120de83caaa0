import { closeHistory } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import { type EditorState, Selection, TextSelection, type Transaction } from '@tiptap/pm/state';
import { isEmptyLine } from '../../rich-text/insert/place-blocks.ts';

// A block is named by its index among the children of the document, and several in rising order.
// Places lie between them: place 2 is between the second child and the third.

/** Free text has its sections as markdown headings. */
export function startsSection({ type, attrs }: Node): boolean {
  return type.name === 'section' || (type.name === 'heading' && attrs.level <= 2);
}

export function indexAtCaret({ selection, doc }: EditorState): number {
  return Math.min(selection.$from.index(0), doc.childCount - 1);
}

export function positionOf(doc: Node, place: number): number {
  return doc.children.slice(0, place).reduce((sum, node) => sum + node.nodeSize, 0);
}

/** From `from` up to, but without, `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, step) => from + step);
}

/** The empty lines at the document's ends stay there. */
function isFreeLine(node: Node | null): boolean {
  return node?.type.name === 'paragraph' && isEmptyLine(node);
}

function lastPlace(doc: Node): number {
  return doc.childCount - Number(isFreeLine(doc.lastChild));
}

/** Where each section starts, and where the last one ends. */
export function sectionEdges(doc: Node): number[] {
  return [
    ...doc.children.flatMap((node, index) => (startsSection(node) ? index : [])),
    lastPlace(doc),
  ];
}

export function holdsSection(doc: Node, indexes: number[]): boolean {
  return indexes.some((index) => startsSection(doc.child(index)));
}

/** What moves with the blocks: a heading takes its section along. */
export function withSections(doc: Node, indexes: number[]): number[] {
  const edges = sectionEdges(doc);
  const all = indexes.flatMap((index) => {
    const end = startsSection(doc.child(index)) && edges.find((edge) => edge > index);
    return range(index, end || index + 1);
  });
  return [...new Set(all)];
}

/** Where the blocks may go. A section goes between sections, so that it swallows nothing. */
export function placesFor(doc: Node, indexes: number[]): number[] {
  if (holdsSection(doc, indexes)) return sectionEdges(doc);
  return range(Number(isFreeLine(doc.firstChild)), lastPlace(doc) + 1);
}

/** Blocks that lie apart are first gathered, at the first or the last of them. */
export function nextPlace(
  doc: Node,
  indexes: number[],
  direction: 'up' | 'down',
): number | undefined {
  const moving = withSections(doc, indexes);
  const [from, to] = [Math.min(...moving), Math.max(...moving) + 1];
  const step = Number(to - from === moving.length);
  const places = placesFor(doc, moving);

  return direction === 'up'
    ? places.findLast((at) => at <= from - step)
    : places.find((at) => at >= to + step);
}

/** The selection travels with the blocks, or else goes to them. Also tells where they are then. */
export function move(
  state: EditorState,
  indexes: number[],
  place: number,
): { tr: Transaction; moved: number[] } {
  const { doc, selection } = state;
  const moving = withSections(doc, indexes);
  const tr = closeHistory(state.tr);
  const start = place - moving.filter((index) => index < place).length;
  if (moving.every((index, at) => index === start + at)) return { tr, moved: moving };

  // The line that waited for a section's first words gives way.
  const isWaiting =
    isFreeLine(doc.maybeChild(place - 1)) &&
    place > 1 &&
    startsSection(doc.child(place - 2)) &&
    !moving.includes(place - 1) &&
    !holdsSection(doc, moving);

  const nodes = moving.map((index) => doc.child(index));
  tr.insert(positionOf(doc, place), nodes);
  const gone = isWaiting ? [...moving, place - 1].sort((a, b) => a - b) : moving;
  deleteChildren(
    tr,
    gone.map((index) => (index < place ? index : index + nodes.length)),
  );

  const moved = range(0, moving.length).map((at) => start - Number(isWaiting) + at);
  const [anchor, head] = [selection.$anchor, selection.$head].map(($end) => {
    const index = $end.index(0);
    const now = moved[moving.indexOf(index)];
    if (now === undefined) return undefined;
    return tr.doc.resolve(positionOf(tr.doc, now) + $end.pos - positionOf(doc, index));
  });

  const $first = tr.doc.resolve(positionOf(tr.doc, moved[0] ?? 0));
  const isText = selection instanceof TextSelection && anchor && head;
  tr.setSelection(isText ? TextSelection.between(anchor, head) : Selection.near(anchor ?? $first));
  return { tr: tr.scrollIntoView(), moved };
}

export function remove(state: EditorState, indexes: number[]): Transaction {
  const tr = closeHistory(state.tr);
  deleteChildren(tr, indexes);

  const $at = tr.doc.resolve(positionOf(tr.doc, indexes[0] ?? 0));
  // In text, so that the next key deletes no other block.
  return tr.setSelection(Selection.findFrom($at, 1, true) ?? Selection.near($at, -1));
}

function deleteChildren(tr: Transaction, indexes: number[]): void {
  for (const index of indexes.toReversed()) {
    tr.delete(positionOf(tr.doc, index), positionOf(tr.doc, index + 1));
  }
}
