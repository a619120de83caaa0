import { MINUTE } from '../../lib/dates.ts';
import { PICTURE_TYPES, type Picture } from '../../lib/media.ts';
import { api } from '../api/index.ts';
import { preparePicture } from './prepare.ts';
import type { Size } from './redraw.ts';

/** For a file input's `accept`. */
export const ACCEPTED_PICTURES = Object.values(PICTURE_TYPES).join(',');

/** What it throws has a message for the user. It is safe to try again with the same file. */
export async function uploadPicture(
  file: Blob,
  { within }: { within?: Size } = {},
): Promise<Picture> {
  const body = await preparePicture(file, within);
  return api('POST /api/admin/media', { body }, { timeoutMs: 2 * MINUTE });
}
