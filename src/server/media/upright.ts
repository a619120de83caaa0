// Browsers disagree on whether a PNG's or a WebP's orientation counts, and mail programs ignore it.
// So the pixels themselves are turned. A JPEG keeps its orientation, which all of them obey.
import {
  JpegEncoder,
  type MemoryImage,
  PngDecoder,
  PngEncoder,
  Transform,
  WebPDecoder,
} from 'image-in-browser';
import { MB } from '../../lib/bytes.ts';
import { MAX_PICTURE_BYTES, type MediaFile } from '../../lib/media.ts';
import { HttpError } from '../platform/http/errors.ts';
import { damaged } from './identify.ts';

/** About five seconds of work. */
const MAX_MEGAPIXELS = 16;
const JPEG_QUALITY = 90;

/** A PNG, or a JPEG where a photograph would be too large as one. */
export function turnUpright(bytes: Uint8Array, file: MediaFile, orientation: number): Uint8Array {
  if (file.width * file.height > MAX_MEGAPIXELS * 1e6) throw tooLarge();

  const stored = decode(bytes, file);
  stored.exifData.imageIfd.orientation = orientation;
  const image = Transform.bakeOrientation({ image: stored });

  const png = new PngEncoder().encode({ image });
  if (png.length <= MAX_PICTURE_BYTES) return png;

  const jpeg = isOpaque(image) ? new JpegEncoder(JPEG_QUALITY).encode({ image }) : png;
  if (jpeg.length > MAX_PICTURE_BYTES) throw tooLarge();
  return jpeg;
}

function decode(bytes: Uint8Array, { format }: MediaFile): MemoryImage {
  let image: MemoryImage | undefined;
  try {
    image = (format === 'png' ? new PngDecoder() : new WebPDecoder()).decode({ bytes });
  } catch {
    // The library's own words mean nothing to an editor.
  }
  if (!image) throw damaged('its pixels cannot be read');
  return image;
}

function isOpaque(image: MemoryImage): boolean {
  if (image.hasAlpha) for (const pixel of image) if (pixel.aNormalized < 1) return false;
  return true;
}

function tooLarge(): HttpError {
  const limits = `${MAX_MEGAPIXELS} megapixels and, once turned, ${MAX_PICTURE_BYTES / MB} MB`;
  const message = `The picture lies on its side and is too large to be turned here (the limits are ${limits}). Add it in the editor, which turns and scales it.`;
  return new HttpError(413, 'PICTURE_TOO_LARGE', message);
}
