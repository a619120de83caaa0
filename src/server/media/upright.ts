// Browsers disagree on whether a PNG's or a WebP's orientation counts, and mail programs ignore it.
// So the pixels themselves are turned. A JPEG keeps its orientation, which all of them obey.
import {
  Format,
  JpegEncoder,
  MemoryImage,
  PngDecoder,
  PngEncoder,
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

  const image = turned(decode(bytes, file), orientation);
  const png = new PngEncoder().encode({ image });
  if (png.length <= MAX_PICTURE_BYTES) return png;

  const jpeg = isOpaque(image) ? new JpegEncoder(JPEG_QUALITY).encode({ image }) : png;
  if (jpeg.length > MAX_PICTURE_BYTES) throw tooLarge();
  return jpeg;
}

/** The library's own turning gets several of the eight orientations wrong. */
function turned(stored: MemoryImage, orientation: number): MemoryImage {
  const rgba = stored.convert({ format: Format.uint8, numChannels: 4, skipAnimation: true });
  const from = new Uint32Array(rgba.toUint8Array().slice().buffer);
  const to = new Uint32Array(from.length);

  const isSideways = orientation >= 5;
  const isMirrored = [2, 3, 7, 8].includes(orientation);
  const isUpsideDown = [3, 4, 6, 7].includes(orientation);
  const [width, height] = isSideways
    ? [stored.height, stored.width]
    : [stored.width, stored.height];

  from.forEach((pixel, at) => {
    const [column, row] = [at % stored.width, Math.floor(at / stored.width)];
    const x = isMirrored ? stored.width - 1 - column : column;
    const y = isUpsideDown ? stored.height - 1 - row : row;
    to[isSideways ? x * width + y : y * width + x] = pixel;
  });

  const image = MemoryImage.fromBytes({ width, height, bytes: to.buffer, numChannels: 4 });
  image.iccProfile = stored.iccProfile;
  return image;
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
  for (const pixel of image) if (pixel.aNormalized < 1) return false;
  return true;
}

function tooLarge(): HttpError {
  const limits = `${MAX_MEGAPIXELS} megapixels and, once turned, ${MAX_PICTURE_BYTES / MB} MB`;
  const message = `The picture lies on its side and is too large to be turned here (the limits are ${limits}). Add it in the editor, which turns and scales it.`;
  return new HttpError(413, 'PICTURE_TOO_LARGE', message);
}
