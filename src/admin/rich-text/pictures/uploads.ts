import type { Node, Schema } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { map } from 'nanostores';
import { reasonOf } from '../../api/errors.ts';

export interface Upload {
  file: File;
  /** Where the picture is served, once it has arrived. */
  url?: string;
  /** Why it has not. */
  failure?: string;
}

/** By the `upload` attribute of a picture. They stay, since Undo may bring a picture back. */
export const $uploads = map<Record<string, Upload>>({});

/** A picture that stands in the text while its file is on the way. */
export function uploadingPicture(file: File, schema: Schema): Node {
  const upload = crypto.getRandomValues(new Uint32Array(2)).join('-');
  void send(upload, file);
  return schema.node('picture', { upload });
}

export async function send(id: string, file: File): Promise<void> {
  $uploads.setKey(id, { file });
  try {
    const { uploadPicture } = await import('../../pictures/upload.ts');
    $uploads.setKey(id, { file, url: (await uploadPicture(file)).url });
  } catch (error) {
    $uploads.setKey(id, { file, failure: reasonOf(error) });
  }
}

/** Pictures without an address are not in the markdown. */
export function isUnfinishedPicture({ type, attrs }: Node): boolean {
  return type.name === 'picture' && !attrs.src;
}

export function countUnfinishedPictures(doc: Node): number {
  let count = 0;
  doc.descendants((node) => {
    if (isUnfinishedPicture(node)) count++;
    return !node.isTextblock;
  });
  return count;
}

/** Gives each picture its address when that is known, which is no step for Undo. */
export function finishUploads(): Plugin {
  return new Plugin({
    view: (view) => ({ destroy: $uploads.listen(() => view.dispatch(view.state.tr)) }),

    appendTransaction(_transactions, _before, { doc, tr }) {
      doc.descendants((node, position) => {
        const url = isUnfinishedPicture(node) && $uploads.get()[node.attrs.upload]?.url;
        if (url) tr.setNodeAttribute(position, 'src', url);
        return !node.isTextblock;
      });
      return tr.docChanged ? tr.setMeta('addToHistory', false) : null;
    },
  });
}
