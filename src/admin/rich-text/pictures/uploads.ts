import type { Node, Schema } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { delMany, get, keys, set } from 'idb-keyval';
import { map } from 'nanostores';
import { DAY } from '../../../lib/dates.ts';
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

/** Also a file that has arrived, since its text may have been closed before it got the address. */
const KEPT_FOR = 30 * DAY;

/** A picture that stands in the text while its file is on the way. */
export function uploadingPicture(file: File, schema: Schema): Node {
  const upload = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
  void inStorage(() => keepFile(upload, file));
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

/** Carries on with an upload that a reload has cut off. */
export async function resumeUpload(id: string): Promise<void> {
  const file = $uploads.get()[id] ? undefined : await inStorage(() => get<File>(id));
  if (file) await send(id, file);
}

/** Settles once the file has arrived or failed, and the picture in the text knows it. */
export function uploadEnded(id: string): Promise<void> {
  return new Promise((resolve) => {
    const stop = $uploads.subscribe(({ [id]: upload }) => {
      if (upload && !upload.url && !upload.failure) return;

      queueMicrotask(() => resolve(stop()));
    });
  });
}

async function keepFile(id: string, file: File): Promise<void> {
  await set(id, file);
  const isOld = (key: string): boolean => Number.parseInt(key, 10) < Date.now() - KEPT_FOR;
  await delMany((await keys<string>()).filter(isOld));
}

/** A browser that refuses to store the file still uploads it. */
function inStorage<T>(work: () => Promise<T>): Promise<T | undefined> {
  return Promise.resolve()
    .then(work)
    .catch(() => undefined);
}

/** Pictures without an address are not in the markdown. */
export function isUnfinishedPicture({ type, attrs }: Node): boolean {
  return type.name === 'picture' && !attrs.src;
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
