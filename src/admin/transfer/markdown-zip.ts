import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { MarkdownPage } from '../../contract/transfer.ts';
import { findMediaPaths } from '../../lib/media.ts';
import { api } from '../api/index.ts';
import { fetchPicture } from './fetch-picture.ts';

export interface MarkdownZip {
  zip: Blob;
  issues: number;
  pages: number;
  pictures: number;
  /** Pictures that an issue names and the site doesn't have. */
  missing: number;
}

/** Page by page and picture by picture, because no answer of a function may pass 6 MB. */
export async function markdownZip(onProgress: (text: string) => void): Promise<MarkdownZip> {
  // The browser may keep a Blob on disk, so years of pictures need not fit into memory.
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes]));
  });
  const counts = { issues: 0, pages: 0, pictures: 0, missing: 0 };
  const paths = new Set<string>();

  function add(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array): void {
    zip.add(entry);
    entry.push(bytes, true);
  }

  for (let after: number | null = 0; after !== null; ) {
    const page: MarkdownPage = await api('GET /api/admin/export/markdown', { query: { after } });
    for (const { path, text } of page.files) {
      add(new ZipDeflate(path), strToU8(text));
      counts[path.startsWith('pages/') ? 'pages' : 'issues']++;
      for (const picture of findMediaPaths(text)) paths.add(picture);
    }

    onProgress(` ${counts.issues + counts.pages} of ${page.total}`);
    after = page.next;
  }

  for (const path of paths) {
    const bytes = await fetchPicture(path);
    if (bytes) add(new ZipPassThrough(path.slice(1)), bytes);

    counts[bytes ? 'pictures' : 'missing']++;
    onProgress(` picture ${counts.pictures} of ${paths.size}`);
  }

  zip.end();
  return { zip: new Blob(parts), ...counts };
}
