import { truncate } from '../lib/text.ts';
import { ExportError } from './export-error.ts';
import type { ExportFiles } from './export-files.ts';
import { MAX_POST_BYTES, type Post, type PostResult } from './import-batch.ts';
import { numberIssues } from './issue-numbers.ts';
import { type ListedPost, readPostsCsv, splitPostId } from './posts-csv.ts';

export interface SubstackExport {
  /** Oldest first, and Substack's drafts last. */
  posts: { post: Post; notes: string[] }[];
  skipped: PostResult[];
}

interface PostFile {
  slug: string;
  bytes: Uint8Array;
}

/** Decides all that the export alone can tell: what is imported, as what, and with which number. */
export function readExport(files: ExportFiles): SubstackExport {
  const { index, postFiles } = locate(files);
  const listed = readPostsCsv(index).sort(inOrderOfPublication);
  const newsletters = listed.filter(({ type }) => type === 'newsletter');
  const numbers = numberIssues(newsletters);
  const result: SubstackExport = { posts: [], skipped: [] };

  function skip({ id, title }: Pick<ListedPost, 'id' | 'title'>, note: string): void {
    result.skipped.push({ id, title: title || 'Untitled', outcome: 'skipped', notes: [note] });
  }

  for (const row of listed) {
    const file = postFiles.get(row.id);
    const number = numbers[newsletters.indexOf(row)];
    postFiles.delete(row.id);

    if (number === undefined) {
      skip(row, `Its type is ${row.type || 'missing'}, and only newsletters are imported.`);
    } else if (!file) {
      skip(row, `The export has no file posts/${row.id}.${row.slug}.html.`);
    } else {
      const post = toPost(row, file, number);
      const notes = [reasonForDraft(row)];
      if (jsonBytes(post) > MAX_POST_BYTES) skip(row, 'It is larger than 3 MB.');
      else result.posts.push({ post, notes: notes.filter((note) => typeof note === 'string') });
    }
  }

  for (const [id, { slug }] of postFiles) {
    skip({ id, title: `${id}.${slug}.html` }, 'posts.csv has no row for this file.');
  }
  return result;
}

export function jsonBytes(post: Post): number {
  return new TextEncoder().encode(JSON.stringify(post)).length;
}

/** The export may sit in a folder of its own, as it does after being unpacked and zipped again. */
function locate(files: ExportFiles): { index: Uint8Array; postFiles: Map<string, PostFile> } {
  const indexes = [...files].filter(([path]) => /(^|\/)posts\.csv$/i.test(path));
  const [indexPath, index] = indexes[0] ?? [];
  if (!indexPath || !index) {
    throw new ExportError('There is no posts.csv here, so this is not a Substack export.');
  }
  if (indexes.length > 1) {
    const paths = indexes.map(([path]) => path).join(', ');
    throw new ExportError(`There are several exports here (${paths}). Choose one.`);
  }

  const postFiles = new Map<string, PostFile>();
  for (const [path, bytes] of files) {
    const name = splitPostId(/([^/]+)\.html$/i.exec(path)?.[1] ?? '');
    if (name) postFiles.set(name.id, { slug: name.slug, bytes });
  }
  return { index, postFiles };
}

function inOrderOfPublication(a: ListedPost, b: ListedPost): number {
  return (
    Number(b.published) - Number(a.published) ||
    (a.date ?? '9').localeCompare(b.date ?? '9') ||
    Number(a.id) - Number(b.id)
  );
}

function toPost(row: ListedPost, file: PostFile, issueNumber: number): Post {
  return {
    id: row.id,
    // No spreadsheet has touched the file's name.
    slug: file.slug || row.slug,
    title: fit(row.title, 300),
    subtitle: fit(row.subtitle, 5000),
    date: row.date?.slice(0, 10) ?? null,
    issueNumber,
    publish: !reasonForDraft(row),
    html: new TextDecoder().decode(file.bytes).replaceAll('\0', ''),
  };
}

/** The limit counts UTF-16 units, of which one character may take several. */
function fit(text: string, limit: number): string {
  let fitted = text;
  for (let length = limit - 1; fitted.length > limit; length--) fitted = truncate(text, length);
  return fitted;
}

function reasonForDraft({ published, audience }: ListedPost): string | undefined {
  if (!published) return 'It was a draft on Substack.';
  if (audience === 'everyone') return undefined;

  return /paid|founding/.test(audience)
    ? 'It was for paying subscribers only.'
    : `Its audience is ${audience || 'missing'}, not everyone.`;
}
