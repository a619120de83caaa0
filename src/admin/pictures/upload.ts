import { MINUTE } from '../../lib/dates.ts';
import { PICTURE_TYPES, type Picture } from '../../lib/media.ts';
import { api } from '../api/index.ts';
import { preparePicture } from './prepare.ts';

/** For a file input's `accept`. */
export const ACCEPTED_PICTURES = Object.values(PICTURE_TYPES).join(',');

/** What it throws has a message for the user. It is safe to try again with the same file. */
export async function uploadPicture(
  file: Blob,
  { longestSide }: { longestSide?: number } = {},
): Promise<Picture> {
  const body = await preparePicture(file, longestSide);
  return api('POST /api/admin/media', { body }, { timeoutMs: 2 * MINUTE });
}
