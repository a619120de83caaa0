import { counted } from '../../../lib/text.ts';
import { confirm, toast } from '../../components/index.ts';
import type { UnfinishedPicture } from './unfinished.ts';
import { uploadEnded } from './uploads.ts';

const PATIENCE_MS = 2000;

/** Of pictures that are no part of a text, such as a sponsor's logo. */
const otherUploads = new Set<Promise<void>>();

export function awaitBeforeLeaving(upload: Promise<void>): Promise<void> {
  otherUploads.add(upload);
  return upload.finally(() => otherUploads.delete(upload));
}

export async function waitForUploads(pictures: UnfinishedPicture[]): Promise<void> {
  const waiting = setTimeout(toast, PATIENCE_MS, { title: 'Waiting for a picture to upload' });
  await Promise.allSettled([...otherUploads, ...pictures.map(({ upload }) => uploadEnded(upload))]);
  clearTimeout(waiting);
}

/** Waits for the pictures. False where the editor would rather not go on without one that failed. */
export async function mayGoOn(pictures: () => UnfinishedPicture[]): Promise<boolean> {
  await waitForUploads(pictures());

  return (
    pictures().length === 0 ||
    confirm({
      title: `${counted(pictures().length, 'picture')} not uploaded`,
      description: 'Readers get only the pictures that have arrived.',
      confirmLabel: 'Go on without',
    })
  );
}
