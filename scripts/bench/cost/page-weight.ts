import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

/** Of an answer, as HTTP/2 sends them. */
export const HEADER_BYTES = 400;

const IN_PAGE = /\/_astro\/[\w.-]+\.(?:js|css|woff2)|\/favicon\.svg/g;
const IMPORTED = /(?<=(?:from|import)\s*["'`])\.\/[\w.-]+\.js/g;

export interface PageWeight {
  html: number;
  /** All that the page refers to, islands that may never load included. */
  assets: { bytes: number; requests: number };
}

export function sentBytes(body: Uint8Array | string): number {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  return brotliCompressSync(body, { params }).length + HEADER_BYTES;
}

export function weighPage(site: string, file: string): PageWeight {
  const read = (path: string): string => readFileSync(join(site, path), 'utf8');
  const html = read(file);

  const assets = new Set(html.match(IN_PAGE));
  for (const asset of assets) {
    for (const name of read(asset).match(IMPORTED) ?? []) assets.add(posix.join('/_astro', name));
  }

  const bytes = [...assets].reduce((sum, asset) => sum + sentBytes(read(asset)), 0);
  return { html: sentBytes(html), assets: { bytes, requests: assets.size } };
}
