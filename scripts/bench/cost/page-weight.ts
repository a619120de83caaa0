import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

/** Of an answer, as HTTP/2 sends them. */
const HEADER_BYTES = 400;

const IN_PAGE = /\/_astro\/[\w.-]+\.(?:js|css|woff2)|\/favicon\.svg/g;
const IMPORTED = /(?<=(?:from|import)\s*["'`])\.\/[\w.-]+\.js/g;
const LOADED_ON_REACH = /<astro-island[^>]*client="reach"[^>]*>/g;

export interface PageWeight {
  html: number;
  /** The size of each file that a reader who scrolls through the page loads with it. */
  assets: Map<string, number>;
  /** The same, for one who also reaches for the theme toggle. */
  withToggle: Map<string, number>;
}

export function sentBytes(body: Uint8Array | string): number {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  return brotliCompressSync(body, { params }).length + HEADER_BYTES;
}

export function weighPage(site: string, file: string): PageWeight {
  const read = (path: string): string => readFileSync(join(site, path), 'utf8');
  const html = read(file);

  function filesOf(page: string): Map<string, number> {
    const files = new Set(page.match(IN_PAGE));
    for (const file of files) {
      for (const name of read(file).match(IMPORTED) ?? []) files.add(posix.join('/_astro', name));
    }
    return new Map([...files].map((file) => [file, sentBytes(read(file))]));
  }

  return {
    html: sentBytes(html),
    assets: filesOf(html.replace(LOADED_ON_REACH, '')),
    withToggle: filesOf(html),
  };
}
