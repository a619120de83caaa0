import { closeHistory } from '@tiptap/pm/history';
import { Fragment, type Node } from '@tiptap/pm/model';
import { type EditorState, Selection, type Transaction } from '@tiptap/pm/state';
import { isEmptyLine } from '../../rich-text/insert/place-blocks.ts';

// Places are counted in children of the document: place 2 lies between its second and third.

export interface Span {
  from: number;
  to: number;
}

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

/** What moves with a block: a heading takes its section along. */
export function spanAt(doc: Node, index: number): Span {
  const end = startsSection(doc.child(index)) && sectionEdges(doc).find((edge) => edge > index);
  return { from: index, to: end || index + 1 };
}

/** Where the block may go. A section goes between sections, so that it swallows nothing. */
export function placesFor(doc: Node, index: number): number[] {
  if (startsSection(doc.child(index))) return sectionEdges(doc);

  const places = Array.from({ length: lastPlace(doc) + 1 }, (_, place) => place);
  return places.slice(Number(isFreeLine(doc.firstChild)));
}

export function nextPlace(doc: Node, index: number, direction: 'up' | 'down'): number | undefined {
  const { from, to } = spanAt(doc, index);
  const places = placesFor(doc, index);
  return direction === 'up' ? places.findLast((at) => at < from) : places.find((at) => at > to);
}

/** The caret travels with the block, or else goes to it. */
export function move(state: EditorState, index: number, place: number): Transaction {
  const { doc, selection } = state;
  const tr = closeHistory(state.tr);
  const span = spanAt(doc, index);
  if (place >= span.from && place <= span.to) return tr;

  const [from, to] = [positionOf(doc, span.from), positionOf(doc, span.to)];
  const target = tr.delete(from, to).mapping.map(positionOf(doc, place));
  tr.insert(target, Fragment.from(doc.children.slice(span.from, span.to)));

  const offset = selection.from >= from && selection.from < to ? selection.from - from : 0;
  return tr.setSelection(Selection.near(tr.doc.resolve(target + offset))).scrollIntoView();
}

export function remove(state: EditorState, { from, to }: Span): Transaction {
  const tr = closeHistory(state.tr).delete(positionOf(state.doc, from), positionOf(state.doc, to));
  const $at = tr.doc.resolve(positionOf(tr.doc, from));
  // In text, so that the next key deletes no other block.
  return tr.setSelection(Selection.findFrom($at, 1, true) ?? Selection.near($at, -1));
}
