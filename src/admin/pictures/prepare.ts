import { MB } from '../../lib/bytes.ts';
import { bareGif } from '../../lib/gif.ts';
import { MAX_PICTURE_BYTES, NOT_A_PICTURE, pictureFormatOf } from '../../lib/media.ts';
import { redraw, type Size } from './redraw.ts';

const MAX_CHOSEN_BYTES = 40 * MB;

/**
 * The picture as it is published: upright, scaled down and without metadata. With `within`
 * it is scaled down to fit that, and does not move.
 */
export async function preparePicture(file: Blob, within?: Size): Promise<Blob> {
  refuseAbove(MAX_CHOSEN_BYTES, file, 'The file');

  const bytes = new Uint8Array(await file.arrayBuffer());
  const format = pictureFormatOf(bytes);
  if (!format) throw new Error(NOT_A_PICTURE);

  // This also turns it as its EXIF orientation says.
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error('The picture is damaged, or has too many pixels for the browser to open.');
  });

  try {
    const gif = format === 'gif' && !within ? bareGif(bytes) : undefined;
    return gif && gif.frames > 1
      ? refuseAbove(MAX_PICTURE_BYTES, new Blob(gif.pieces, { type: 'image/gif' }), 'The animation')
      : refuseAbove(
          MAX_PICTURE_BYTES,
          await redraw(picture, format, within),
          'Scaled down, the picture',
        );
  } finally {
    picture.close();
  }
}

function refuseAbove(limit: number, file: Blob, what: string): Blob {
  if (file.size <= limit) return file;

  const size = Math.ceil((file.size / MB) * 10) / 10;
  throw new Error(`${what} has ${size} MB, and the limit is ${limit / MB} MB.`);
}
