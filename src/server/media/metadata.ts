// The pixels are copied as they are. What says where, when and with what they were made is not.
import { imageSize } from 'image-size';
import { bareGif } from '../../lib/gif.ts';
import type { PictureFormat } from '../../lib/media.ts';

const STRIPPERS: Record<PictureFormat, (file: Buffer) => Uint8Array[]> = {
  png: barePng,
  jpg: bareJpeg,
  webp: bareWebp,
  gif: (file) => bareGif(file).pieces,
};

/** For a picture that `identifyPicture` has accepted. */
export function withoutMetadata(bytes: Uint8Array, format: PictureFormat): Uint8Array {
  return Buffer.concat(STRIPPERS[format](Buffer.from(bytes)));
}

const PNG_METADATA = /^(tEXt|zTXt|iTXt|eXIf|tIME|caBX)$/;

function barePng(file: Buffer): Uint8Array[] {
  const kept = [file.subarray(0, 8)];

  for (let at = 8, name = ''; at + 8 <= file.length && name !== 'IEND'; ) {
    const chunk = file.subarray(at, at + 12 + file.readUInt32BE(at));
    name = chunk.toString('latin1', 4, 8);
    if (!PNG_METADATA.test(name)) kept.push(chunk);
    at += chunk.length;
  }
  return kept;
}

/** The flags of the VP8X chunk that announce EXIF and XMP. */
const WEBP_METADATA_FLAGS = 0b1100;

function bareWebp(file: Buffer): Uint8Array[] {
  const header = file.subarray(0, 12);
  const end = Math.min(file.length, 8 + header.readUInt32LE(4));
  const kept: Buffer[] = [];

  for (let at = header.length; at + 8 < end; ) {
    const length = file.readUInt32LE(at + 4);
    const chunk = file.subarray(at, at + 8 + length + (length % 2));
    const name = chunk.toString('latin1', 0, 4);
    if (name === 'VP8X' && length > 0) chunk[8] = chunk.readUInt8(8) & ~WEBP_METADATA_FLAGS;
    if (name !== 'EXIF' && name !== 'XMP ') kept.push(chunk);
    at += chunk.length;
  }

  const chunks = Buffer.concat(kept);
  header.writeUInt32LE(4 + chunks.length, 4);
  return [header, chunks];
}

/** Anything but the escaped bytes, restarts and padding of the pixels' data. */
const JPEG_MARKER = /\xff[\xc0-\xcf\xd9-\xfe]/g;
const JPEG_END = '\xff\xd9';
const JPEG_EXTRA = /^\xff[\xe0-\xef\xfe]/;
/** The extras that say how to read the colours. */
const JPEG_COLOURS = /^\xff(\xe0..JFIF|\xe2..ICC_PROFILE|\xee..Adobe)/s;
const JPEG_EXIF = /^\xff\xe1..Exif/s;

function bareJpeg(file: Buffer): Uint8Array[] {
  const text = file.toString('latin1');
  const kept: Uint8Array[] = [];
  let { orientation = 1 } = imageSize(new Uint8Array(file));
  let from = 0;

  JPEG_MARKER.lastIndex = 0;
  for (let marker = JPEG_MARKER.exec(text); marker; marker = JPEG_MARKER.exec(text)) {
    const at = marker.index;
    // Phones put further pictures and videos behind the end.
    if (marker[0] === JPEG_END || at + 4 > file.length)
      return [...kept, file.subarray(from, at + 2)];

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
  return [...kept, file.subarray(from)];
}

/** A segment with that one field, without which the photograph would lie on its side. */
function exifOf(orientation: number): Buffer {
  const header = '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08';
  const field = `\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0`;
  return Buffer.from(`${header}\0\x01${field}\0\0\0\0`, 'latin1');
}
