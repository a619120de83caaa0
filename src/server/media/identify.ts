import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import {
  MAX_PICTURE_SIDE,
  MEDIA_HASH_LENGTH,
  type MediaFile,
  NOT_A_PICTURE,
  pictureFormatOf,
} from '../../lib/media.ts';
import { HttpError } from '../platform/http/errors.ts';

/** A small file can unpack to gigabytes in a reader's browser. */
const MAX_MEGAPIXELS = 50;

/** From this EXIF orientation on, a picture is shown turned by a quarter. */
const FIRST_TURNED = 5;

/** The name and size of a picture, by its bytes alone. Anything else is refused. */
export function identifyPicture(bytes: Uint8Array): MediaFile {
  const format = pictureFormatOf(bytes);
  if (!format) throw new HttpError(415, 'NOT_A_PICTURE', NOT_A_PICTURE);

  const [width, height] = shownSize(bytes);
  if (!(width > 0 && height > 0)) throw damaged('it has no readable size');
  if (Math.max(width, height) > MAX_PICTURE_SIDE || width * height > MAX_MEGAPIXELS * 1e6) {
    const limits = `${MAX_PICTURE_SIDE} pixels a side and ${MAX_MEGAPIXELS} megapixels`;
    const message = `The picture has ${width}×${height} pixels. The limits are ${limits}.`;
    throw new HttpError(413, 'PICTURE_TOO_LARGE', message);
  }

  return { name: `${mediaHash(bytes)}-${width}x${height}.${format}`, width, height, format };
}

export function damaged(reason: string): HttpError {
  return new HttpError(400, 'PICTURE_DAMAGED', `The picture is damaged: ${reason}.`);
}

export function mediaHash(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, MEDIA_HASH_LENGTH);
}

function shownSize(bytes: Uint8Array): [width: number, height: number] {
  try {
    // A copy: in a shared buffer, the library would read on past the end of a cut-off file.
    const { width, height, orientation = 1 } = imageSize(new Uint8Array(bytes));
    return orientation < FIRST_TURNED ? [width, height] : [height, width];
  } catch {
    return [0, 0];
  }
}
