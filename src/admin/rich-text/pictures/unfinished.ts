// A picture whose file is on its way is in no markdown. It is kept beside the text, through a reload.
import type { Node } from '@tiptap/pm/model';
import { Transform } from '@tiptap/pm/transform';
import { isUnfinishedPicture, resumeUpload } from './uploads.ts';

interface Place {
  /** The block of an issue that it is in, or follows. */
  blockId?: string;
  /** How many of that block's lines stand before it. */
  linesBefore: number;
}

export interface UnfinishedPicture extends Place {
  upload: string;
  caption: string;
  alt: string;
  depth: number;
}

export function unfinishedPicturesIn(doc: Node): UnfinishedPicture[] {
  return placesIn(doc)
    .filter(({ node }) => isUnfinishedPicture(node))
    .map(({ node, end, ...place }) => {
      const { upload, caption, alt } = node.attrs;
      return { upload, caption, alt, depth: doc.resolve(end).depth, ...place };
    });
}

/** Puts each picture back in its place, or as near as the text now allows, and sends its file again. */
export function withUnfinishedPictures(doc: Node, pictures: UnfinishedPicture[]): Node {
  const change = new Transform(doc);

  for (const { blockId, linesBefore, depth, ...attrs } of pictures) {
    const picture = doc.type.schema.node('picture', attrs);
    const place = placesIn(change.doc).findLast(
      (one) => one.blockId === blockId && one.linesBefore <= linesBefore,
    );
    const $end = change.doc.resolve(place?.end ?? 0);
    const $at = $end.depth > depth ? change.doc.resolve($end.after(depth + 1)) : $end;
    const fits = $at.parent.canReplaceWith($at.index(), $at.index(), picture.type);

    change.insert(fits ? $at.pos : $at.after(1), picture);
    void resumeUpload(attrs.upload);
  }
  return change.doc;
}

/** The place after each block, line and picture. Empty lines don't count, as markdown has none. */
function placesIn(doc: Node): (Place & { node: Node; end: number })[] {
  const places: ReturnType<typeof placesIn> = [];
  let blockId: string | undefined;
  let linesBefore = 0;

  doc.descendants((node, position, parent) => {
    const id = parent === doc && (node.attrs.id ?? node.attrs.textId);
    if (id && id !== blockId) [blockId, linesBefore] = [id, 0];

    const isLine = node.isTextblock ? node.content.size > 0 : node.isLeaf;
    if (isLine && !isUnfinishedPicture(node)) linesBefore++;
    if (isLine || node.attrs.id) {
      places.push({ blockId, linesBefore, node, end: position + node.nodeSize });
    }
    return !node.isTextblock;
  });
  return places;
}
