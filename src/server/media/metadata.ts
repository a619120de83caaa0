// The pixels are copied as they are. What says where, when and with what they were made is not.
import { imageSize } from 'image-size';
import { bareGif } from '../../lib/gif.ts';
import type { PictureFormat } from '../../lib/media.ts';
import { damaged } from './identify.ts';

export interface BarePicture {
  bytes: Uint8Array;
  /** What a PNG's or WebP's EXIF said of how to turn it. 1 is upright. */
  orientation: number;
}

interface Stripped {
  /** Undefined if the file ends before the picture does. */
  pieces: Uint8Array[] | undefined;
  exif?: Buffer | undefined;
}

const STRIPPERS: Record<PictureFormat, (file: Buffer) => Stripped> = {
  png: barePng,
  jpg: (file) => ({ pieces: bareJpeg(file) }),
  webp: bareWebp,
  gif(file) {
    const { pieces, frames, isCutOff } = bareGif(file);
    return { pieces: frames > 0 && !isCutOff ? pieces : undefined };
  },
};

/** For a picture that `identifyPicture` has accepted. One that is cut off is refused. */
export function withoutMetadata(bytes: Uint8Array, format: PictureFormat): BarePicture {
  const { pieces, exif } = STRIPPERS[format](Buffer.from(bytes));
  if (!pieces) throw damaged('the file is cut off');
  return { bytes: Buffer.concat(pieces), orientation: exif ? orientationIn(exif) : 1 };
}

const ORIENTATION_TAG = 0x112;

/** EXIF is a TIFF file, which some programs give the prefix that it has in a JPEG. */
function orientationIn(exif: Buffer): number {
  const tiff = exif.subarray(exif.toString('latin1', 0, 4) === 'Exif' ? 6 : 0);
  if (tiff.length < 8) return 1;

  const read = (at: number, size: number): number =>
    tiff.toString('latin1', 0, 2) === 'II' ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size);
  const list = read(4, 4);

  for (let index = 0, at = list + 2; at + 12 <= tiff.length; index++, at += 12) {
    if (index === read(list, 2)) break;
    if (read(at, 2) === ORIENTATION_TAG) return read(at + 8, 2) <= 8 ? read(at + 8, 2) : 1;
  }
  return 1;
}

const PNG_METADATA = /^(tEXt|zTXt|iTXt|eXIf|tIME|caBX)$/;

function barePng(file: Buffer): Stripped {
  const kept = [file.subarray(0, 8)];
  let exif: Buffer | undefined;
  let hasPixels = false;

  for (let at = 8; at + 12 <= file.length; ) {
    const chunk = file.subarray(at, at + 12 + file.readUInt32BE(at));
    const name = chunk.toString('latin1', 4, 8);
    if (!PNG_METADATA.test(name)) kept.push(chunk);
    if (name === 'eXIf') exif = chunk.subarray(8, -4);
    if (name === 'IDAT') hasPixels = true;
    if (name === 'IEND' && hasPixels) return { pieces: kept, exif };
    at += chunk.length;
  }
  return { pieces: undefined };
}

/** The flags of the VP8X chunk that announce EXIF and XMP. */
const WEBP_METADATA_FLAGS = 0b1100;

function bareWebp(file: Buffer): Stripped {
  const header = file.subarray(0, 12);
  const end = 8 + header.readUInt32LE(4);
  if (end > file.length) return { pieces: undefined };

  const kept: Buffer[] = [];
  let exif: Buffer | undefined;

  for (let at = header.length; at + 8 < end; ) {
    const length = file.readUInt32LE(at + 4);
    const chunk = file.subarray(at, at + 8 + length + (length % 2));
    const name = chunk.toString('latin1', 0, 4);
    if (name === 'VP8X' && length > 0) chunk[8] = chunk.readUInt8(8) & ~WEBP_METADATA_FLAGS;
    if (name === 'EXIF') exif = chunk.subarray(8);
    if (name !== 'EXIF' && name !== 'XMP ') kept.push(chunk);
    at += chunk.length;
  }

  const chunks = Buffer.concat(kept);
  header.writeUInt32LE(4 + chunks.length, 4);
  return { pieces: [header, chunks], exif };
}

/** Anything but the escaped bytes, restarts and padding of the pixels' data. */
const JPEG_MARKER = /\xff[\xc0-\xcf\xd9-\xfe]/g;
const JPEG_END = '\xff\xd9';
const JPEG_EXTRA = /^\xff[\xe0-\xef\xfe]/;
/** The extras that say how to read the colours. */
const JPEG_COLOURS = /^\xff(\xe0..JFIF|\xe2..ICC_PROFILE|\xee..Adobe)/s;
const JPEG_EXIF = /^\xff\xe1..Exif/s;

function bareJpeg(file: Buffer): Stripped['pieces'] {
  const text = file.toString('latin1');
  const kept: Uint8Array[] = [];
  let { orientation = 1 } = imageSize(new Uint8Array(file));
  let from = 0;

  JPEG_MARKER.lastIndex = 0;
  for (let marker = JPEG_MARKER.exec(text); marker; marker = JPEG_MARKER.exec(text)) {
    const at = marker.index;
    // Phones put further pictures and videos behind the end.
    if (marker[0] === JPEG_END) return [...kept, file.subarray(from, at + 2)];
    if (at + 4 > file.length) break;

    const end = at + 2 + file.readUInt16BE(at + 2);
    const opening = text.slice(at, at + 16);
    JPEG_MARKER.lastIndex = end;
    if (!JPEG_EXTRA.test(opening) || JPEG_COLOURS.test(opening)) continue;

    kept.push(file.subarray(from, at));
    from = end;
    if (orientation > 1 && JPEG_EXIF.test(opening)) {
      kept.push(exifOf(orientation));
      orientation = 1;
    }
  }
  return undefined;
}

/** A segment with that one field, without which the photograph would lie on its side. */
function exifOf(orientation: number): Buffer {
  const header = '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08';
  const field = `\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0`;
  return Buffer.from(`${header}\0\x01${field}\0\0\0\0`, 'latin1');
}
