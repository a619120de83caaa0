import { decodeHTMLStrict } from 'entities/decode';
import { foldWhitespace } from '../lib/text.ts';
import { type CsvRow, columnKey, readCsvTable } from './csv-table.ts';
import { ExportError } from './export-error.ts';
import { type DateOrder, findDateOrder, parsePostDate } from './post-dates.ts';

/** Without `audience`, a paid post would be taken for a free one and published. */
const REQUIRED = ['post_id', 'post_date', 'is_published', 'type', 'audience', 'title'];

// Spreadsheets write the two in their own language.
const TRUE = /^(true|t|yes|y|1|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|prawda)$/i;
const FALSE = /^(false|f|no|n|0|falsch|faux|falso|onwaar|falskt|fałsz)$/i;

/** A row of posts.csv. */
export interface ListedPost {
  /** Substack's number for the post. Unlike the slug, it never changes. */
  id: string;
  slug: string;
  title: string;
  subtitle: string;
  /** An ISO timestamp. Most drafts have none. */
  date: string | null;
  published: boolean;
  /** newsletter, podcast, thread, page, … */
  type: string;
  /** everyone, only_paid, founding, … */
  audience: string;
}

export function readPostsCsv(bytes: Uint8Array): ListedPost[] {
  const { columns, rows } = readCsvTable(bytes);
  const missing = REQUIRED.filter((name) => !columns.includes(columnKey(name)));
  if (missing.length > 0) {
    throw new ExportError(`posts.csv has no column ${missing.join(' and no column ')}.`);
  }

  const dates = rows.flatMap(({ cells }) => [cells.postdate ?? '', cells.emailsentat ?? '']);
  const order = findDateOrder(dates);
  const posts = new Map<string, ListedPost>();

  for (const { line, cells } of rows) {
    if (isRemark(cells)) continue;

    try {
      const post = readPost(cells, order);
      const twin = posts.get(post.id);
      if (twin && JSON.stringify(twin) !== JSON.stringify(post)) {
        throw new ExportError(`post ${post.id} is listed twice, differently. Remove one row.`);
      }
      posts.set(post.id, post);
    } catch (error) {
      if (!(error instanceof ExportError)) throw error;
      throw new ExportError(`posts.csv, line ${line}: ${error.message}`);
    }
  }
  return [...posts.values()];
}

/** Splits `123.some-slug`, which is both a post_id and the name of the post's file. */
export function splitPostId(postId: string): { id: string; slug: string } | undefined {
  const [, id, slug = ''] = /^(\d{1,20})(?:\.(.*))?$/.exec(postId) ?? [];
  return id ? { id, slug } : undefined;
}

/** A repeated header, or a note or total under the table. */
function isRemark({ postid = '', ispublished, type }: CsvRow['cells']): boolean {
  return columnKey(postid) === 'postid' || (!/^\d+\.\D/.test(postid) && !ispublished && !type);
}

function readPost(cells: CsvRow['cells'], order: DateOrder | undefined): ListedPost {
  const { postid = '', ispublished = '', type = '', audience = '' } = cells;

  const name = splitPostId(postid);
  if (!name) throw new ExportError(`post_id is "${postid}", but should look like 123.some-slug.`);

  const published = TRUE.test(ispublished);
  if (!published && !FALSE.test(ispublished)) {
    throw new ExportError(`is_published is "${ispublished}", but should be true or false.`);
  }

  const date = cells.postdate || cells.emailsentat;
  if (published && !date) throw new ExportError('the post is published, but has no post_date.');

  return {
    ...name,
    title: plainText(cells.title),
    subtitle: plainText(cells.subtitle),
    date: date ? parsePostDate(date, order) : null,
    published,
    type: type.toLowerCase(),
    audience: audience.toLowerCase(),
  };
}

function plainText(cell = ''): string {
  return foldWhitespace(decodeHTMLStrict(cell).replace(/\p{Cc}/gu, ' '));
}
