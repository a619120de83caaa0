import { KB } from '../../lib/bytes.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURE_SIDE, type PictureFormat } from '../../lib/media.ts';

/** Over twice the width of the text column, for dense screens. */
const PHOTO_WIDTH = 1600;

/** Scaling blurs text, so a capture of a whole desktop keeps its pixels. */
const SCREENSHOT_WIDTH = 2560;

/** The largest canvas that Safari on a phone draws. */
const MAX_PIXELS = 4096 * 4096;

/** Flat colours and text pack far below this many bytes a pixel as PNG, and photographs above. */
const PHOTO_BYTES_PER_PIXEL = 0.8;
const SMALL_FILE = 200 * KB;
const JPEG_QUALITY = 0.86;

export interface Size {
  width: number;
  height: number;
}

/**
 * Only the pixels are carried over, so no metadata is. The result is a PNG or a JPEG, which every
 * mail program shows: PNG for screenshots, charts and what is transparent, JPEG for photographs.
 */
export async function redraw(
  picture: ImageBitmap,
  format: PictureFormat,
  within: Size = { width: Infinity, height: Infinity },
): Promise<Blob> {
  const widest = Math.min(within.width, (within.height * picture.width) / picture.height);

  if (format !== 'jpg') {
    const sharp = draw(picture, Math.min(widest, SCREENSHOT_WIDTH));
    const png = await sharp.canvas.convertToBlob({ type: 'image/png' });
    const flatSize = sharp.canvas.width * sharp.canvas.height * PHOTO_BYTES_PER_PIXEL;
    if (png.size <= Math.min(Math.max(flatSize, SMALL_FILE), MAX_PICTURE_BYTES)) return png;
  }

  const { canvas, context } = draw(picture, Math.min(widest, PHOTO_WIDTH));
  if (format !== 'jpg' && isTransparent(context))
    return canvas.convertToBlob({ type: 'image/png' });
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

interface Drawing {
  canvas: OffscreenCanvas;
  context: OffscreenCanvasRenderingContext2D;
}

function draw(picture: ImageBitmap, maxWidth: number): Drawing {
  const { width, height } = picture;
  const scale = Math.min(
    1,
    maxWidth / width,
    MAX_PICTURE_SIDE / height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));

  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for this picture.');

  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { canvas, context };
}

function isTransparent(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}
