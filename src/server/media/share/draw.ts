import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { create, type Font } from 'fontkitten';
import { LRUCache } from 'lru-cache';
import { type SharedIssue, sharePicturePath } from '../../../document/share-picture.ts';
import type { SiteIdentity } from '../../../document/site.ts';
import { MB } from '../../../lib/bytes.ts';
import { PICTURE_TYPES, parseMediaPath } from '../../../lib/media.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { SHARE_ASSETS } from './assets.ts';
import { type Logo, shareCard } from './card.ts';

const MAX_LOGO_PIXELS = 2560 * 2560;

const drawn = new LRUCache<string, Uint8Array<ArrayBuffer>>({
  maxSize: 24 * MB,
  sizeCalculation: (png) => png.length,
});

let loading: Promise<{ font: Font; fontFile: Buffer }> | undefined;

/** Drawn on request, so that it is there from the moment of publication and costs a build nothing. */
export async function drawSharePicture(
  files: FileStore,
  site: SiteIdentity,
  issue: SharedIssue,
): Promise<Uint8Array<ArrayBuffer>> {
  loading ??= loadAssets();
  const { font, fontFile } = await loading;
  const logo = await readLogo(files, site.logo);

  const key = sharePicturePath(site, issue);
  const png = drawn.get(key) ?? toPng(shareCard(font, site, issue, logo), fontFile);
  drawn.set(key, png);
  return png;
}

async function loadAssets(): Promise<{ font: Font; fontFile: Buffer }> {
  const { resolve } = createRequire(import.meta.url);
  await initWasm(readFile(resolve(SHARE_ASSETS.renderer)));

  const fontFile = await readFile(resolve(SHARE_ASSETS.font));
  return { font: create(fontFile) as Font, fontFile };
}

async function readLogo(files: FileStore, path: string): Promise<Logo | undefined> {
  const file = parseMediaPath(path);
  // The renderer reads no WebP, and the portal uploads none.
  if (!file || file.format === 'webp' || file.width * file.height > MAX_LOGO_PIXELS) return;

  const bytes = await files.read(file.name);
  const base64 = bytes && Buffer.from(bytes).toString('base64');
  return base64
    ? { ...file, href: `data:${PICTURE_TYPES[file.format]};base64,${base64}` }
    : undefined;
}

function toPng(svg: string, fontFile: Buffer): Uint8Array<ArrayBuffer> {
  const renderer = new Resvg(svg, { font: { fontBuffers: [fontFile] } });
  const image = renderer.render();
  const png = new Uint8Array(image.asPng());

  image.free();
  renderer.free();
  return png;
}
