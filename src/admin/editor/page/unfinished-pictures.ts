// A picture whose file is on its way is in no block. The working copy keeps it through a reload.
import type { Node, Schema } from '@tiptap/pm/model';
import { isUnfinishedPicture, resumeUpload } from '../../rich-text/pictures/uploads.ts';
import type { UnfinishedPicture } from '../state/working-copy.ts';

export function unfinishedPicturesIn(doc: Node): UnfinishedPicture[] {
  const pictures: UnfinishedPicture[] = [];
  let blockId: string | undefined;

  doc.descendants((node, _position, parent) => {
    if (parent === doc) blockId = node.attrs.id ?? node.attrs.textId ?? blockId;

    const { upload, caption, alt } = node.attrs;
    if (isUnfinishedPicture(node)) pictures.push({ upload, caption, alt, blockId });
    return !node.isTextblock;
  });
  return pictures;
}

/** Puts each picture after its block, and sends its file again. */
export function withUnfinishedPictures(
  nodes: Node[],
  pictures: UnfinishedPicture[],
  schema: Schema,
): Node[] {
  const children = [...nodes];

  for (const { blockId, ...attrs } of pictures.toReversed()) {
    const last = children.findLastIndex(
      (node) => (node.attrs.id ?? node.attrs.textId ?? '') === blockId,
    );
    children.splice(last + 1, 0, schema.node('picture', attrs));
    void resumeUpload(attrs.upload);
  }
  return children;
}
