const EXTENSION = 0x21;
const FRAME = 0x2c;
const TRAILER = 0x3b;
const FRAME_TIMING = 0xf9;
const LOOP_NAMES = /^(NETSCAPE2\.0|ANIMEXTS1\.0)$/;

export interface BareGif<Memory extends ArrayBufferLike> {
  pieces: Uint8Array<Memory | ArrayBuffer>[];
  frames: number;
  /** The file ends inside a block. One that only lacks its trailer is whole. */
  isCutOff: boolean;
}

/** A canvas would keep one frame only, so a GIF is copied block by block, without its metadata. */
export function bareGif<Memory extends ArrayBufferLike>(
  bytes: Uint8Array<Memory>,
): BareGif<Memory> {
  let at = 13 + paletteLength(bytes[10]);
  let frames = 0;
  let isCutOff = false;
  const kept = [bytes.subarray(0, at)];

  while (bytes[at] === FRAME || bytes[at] === EXTENSION) {
    const isFrame = bytes[at] === FRAME;
    const data = isFrame ? at + 11 + paletteLength(bytes[at + 9]) : at + 2;
    const end = endOfData(bytes, data);
    const block = bytes.subarray(at, end);
    isCutOff = end > bytes.length;

    if (isFrame) frames++;
    if (isFrame || isForPlaying(block)) kept.push(block);
    at += block.length;
  }

  return { pieces: [...kept, Uint8Array.of(TRAILER)], frames, isCutOff };
}

function paletteLength(flags = 0): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 0x07) + 1) : 0;
}

/** Data comes in pieces that each start with their length, up to an empty one. */
function endOfData(bytes: Uint8Array, start: number): number {
  let at = start;
  for (let length = bytes[at]; length; length = bytes[at]) at += length + 1;
  return at + 1;
}

function isForPlaying(extension: Uint8Array): boolean {
  const name = String.fromCharCode(...extension.subarray(3, 14));
  return extension[1] === FRAME_TIMING || LOOP_NAMES.test(name);
}
