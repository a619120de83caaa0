import { Fragment, type Node, type NodeType, Slice } from '@tiptap/pm/model';

const BULLET = /^\s*(?:[-*•–]|\d{1,3}[.)])\s+/;

/**
 * Each line and each item of a list in a `wrapper` of its own, to paste into one. Headings, tables
 * and the like stand between them. Nothing for a clip of less than two lines.
 */
export function asLines(clip: Fragment, wrapper: NodeType): Slice | undefined {
  const nodes = clip.content.flatMap((node): readonly Node[] => {
    if (node.type.name === 'paragraph') return linesOf(node);
    const isList = node.firstChild?.type.name === 'listItem';
    return isList ? node.children.map((item) => wrapper.create(null, item.content)) : [node];
  });

  // A list that was copied as plain text still has its bullets.
  const lines = nodes.filter(({ type }) => type.name === 'paragraph');
  const hasBullets = lines.every(({ firstChild }) => BULLET.test(firstChild?.text ?? ''));
  const wrapped = nodes.map((node) => {
    if (node.type.name !== 'paragraph') return node;
    const bullet = hasBullets ? node.firstChild?.text?.match(BULLET)?.[0] : '';
    return wrapper.create(null, node.cut(bullet?.length ?? 0));
  });

  const madeHere = wrapped.filter((node) => node.type === wrapper && !clip.content.includes(node));
  if (madeHere.length < 2) return undefined;

  // The first and the last line join the words around the caret.
  const depth = (node: Node | undefined, edge: 'firstChild' | 'lastChild'): number =>
    node?.type === wrapper && node[edge]?.type.name === 'paragraph' ? 2 : 0;
  return new Slice(
    Fragment.from(wrapped),
    depth(wrapped[0], 'firstChild'),
    depth(wrapped.at(-1), 'lastChild'),
  );
}

function linesOf(paragraph: Node): Node[] {
  const lines: Node[][] = [[]];
  for (const run of paragraph.children) {
    if (run.type.name === 'hardBreak') lines.push([]);
    else lines.at(-1)?.push(run);
  }
  return lines.filter((runs) => runs.length > 0).map((runs) => paragraph.type.create(null, runs));
}
