import { MB } from './bytes.ts';

/** A request to a Netlify function holds about 4.5 MB. */
export const MAX_PICTURE_BYTES = 4 * MB;
export const MAX_PICTURE_SIDE = 16_384;

export const NOT_A_PICTURE = 'The file is not a PNG, JPEG, WebP or GIF picture.';

export const PICTURE_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
} as const;

export type PictureFormat = keyof typeof PICTURE_TYPES;

/** What the address of one of our own pictures says: `/media/{hash}-{width}x{height}.{format}`. */
export interface MediaFile {
  /** The address without `/media/`. */
  name: string;
  width: number;
  height: number;
  format: PictureFormat;
}

/** An upload's answer. */
export interface Picture {
  url: string;
  width: number;
  height: number;
}

/** In hexadecimal digits. */
export const MEDIA_HASH_LENGTH = 32;

/** Postgres reads this pattern as JavaScript does. */
export const MEDIA_NAME_PATTERN = `[0-9a-f]{${MEDIA_HASH_LENGTH}}-[1-9][0-9]{0,4}x[1-9][0-9]{0,4}[.](?:png|jpg|webp|gif)`;

const WHOLE_PATH = new RegExp(`^/media/${MEDIA_NAME_PATTERN}$`);
const ANY_PATH = new RegExp(`/media/${MEDIA_NAME_PATTERN}`, 'g');

export function mediaPath(name: string): string {
  return `/media/${name}`;
}

/** Undefined for any other address, also for one with a host before it or a query after it. */
export function parseMediaPath(path: string): MediaFile | undefined {
  if (!WHOLE_PATH.test(path)) return undefined;

  const name = path.slice(mediaPath('').length);
  const [, width, height, format] = name.split(/[-x.]/);
  return { name, width: Number(width), height: Number(height), format: format as PictureFormat };
}

/** Each address of an own picture that occurs anywhere in `text`, once. */
export function findMediaPaths(text: string): string[] {
  return [...new Set(text.match(ANY_PATH))];
}

const SIGNATURES: [PictureFormat, RegExp][] = [
  ['png', /^\x89PNG\r\n/],
  ['jpg', /^\xff\xd8\xff/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['gif', /^GIF8[79]a/],
];

/** By the first bytes. A file's name and its declared type may say anything. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
