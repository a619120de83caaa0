// Takes are read from passages, so they follow an issue's edits and go when it is withdrawn.
import { sql } from 'kysely';
import type { NewsItem } from '../../contract/news.ts';
import type { Take } from '../../contract/take.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';

export interface TakeSource {
  slug: string;
  issueNumber: number;
  anchor: string;
  title: string;
  text: string;
  comment: string;
}

const OPENING_LENGTH = 280;
const COMMENT_LENGTH = 600;

/** A full stop after a small word or a number, and a capital after it. "U.S. Army" has none. */
const SENTENCE_END =
  /(?<=(?:\p{Ll}{3}|\d|\p{Lu}{2}| (?:it|in|on|up|so|us))[)”"]?[.!?][)”"]?) (?=[\p{Lu}“"])/u;

export function takeOf({ slug, issueNumber, anchor, title, text, comment }: TakeSource): Take {
  return {
    url: issuePath(slug, anchor),
    issueNumber,
    title,
    text: comment ? opening(comment, COMMENT_LENGTH) : opening(text, OPENING_LENGTH),
  };
}

/** The take on one thing that a passage names. A long section may open with something else. */
export function takeOn(
  isNamedIn: (text: string) => boolean,
  passage: TakeSource & { kind: string | null },
): Take | undefined {
  if (passage.kind === 'kev') return undefined;

  const take = takeOf(passage);
  const isAboutIt = passage.kind === 'story' || (passage.anchor !== '' && isNamedIn(passage.title));
  if (isAboutIt || isNamedIn(take.text)) return take;

  const sentences = sentencesOf(passage.text);
  const first = sentences.findIndex(isNamedIn);
  if (first < 0) return take;

  // Far down a long list, nothing is said of it.
  const later = takeOf({ ...passage, text: sentences.slice(first).join('\n') });
  return isNamedIn(later.text) ? later : undefined;
}

export async function withTakes(db: Database, items: NewsItem[]): Promise<NewsItem[]> {
  const takes = await findNewsTakes(db, items);
  return items.map((item) => ({ ...item, take: takes.get(item.id) }));
}

type Reported = Pick<NewsItem, 'id' | 'sourceUrl' | 'createdAt' | 'otherOutlets'>;

/** By news id, from the latest issue that has the item's story, or has one of its reports as a source. */
export async function findNewsTakes(db: Database, items: Reported[]): Promise<Map<number, Take>> {
  if (items.length === 0) return new Map();

  const addresses = items.flatMap(({ id, sourceUrl, otherOutlets }) =>
    [sourceUrl, ...otherOutlets.map(({ url }) => url)].flatMap((url) =>
      // A site's front page says nothing about a story.
      url && /\/\/[^/]+\/./.test(url) ? { id, url } : [],
    ),
  );
  const oldest = new Date(Math.min(...items.map(({ createdAt }) => Date.parse(createdAt))));
  const page = (column: string) =>
    sql`rtrim(split_part(split_part(${sql.raw(column)}, '://', 2), '?utm_', 1), '/')`;

  const { rows } = await sql<TakeSource & { newsId: number }>`
    with told as (
      select news.id as news_id, newsletter_id, stories.id as anchor, 0 as doubt
      from stories
      join groups on groups.id = stories.group_id and stories.source_url <> all(split_off)
      join news on news.group_id = coalesce(merged_into, groups.id)
      where news.id = ${anyOf(items.map(({ id }) => id))}
      union all
      select given.id, newsletter_id, anchor, 1
      from passages
      join newsletters on newsletters.id = newsletter_id
      join ${rowsOf(addresses, { id: 'integer', url: 'text' })} on ${page('given.url')} = ${page('links[1]')}
      where publication_date >= ${utcDay(after(oldest, -7 * DAY))} and anchor <> '' and passages.kind is distinct from 'kev'
    )
    select distinct on (news_id) news_id, slug, issue_number, anchor, passages.title,
      left(text, 2000) as text, left(comment, 2000) as comment
    from told
    join passages using (newsletter_id, anchor)
    join newsletters on newsletters.id = newsletter_id and status = 'published'
    order by news_id, publication_date desc, issue_number desc, doubt, position
  `.execute(db);

  return new Map(rows.map((row) => [row.newsId, takeOf(row)]));
}

/** Whole sentences, as many as fit, and at least the first. */
function opening(text: string, length: number): string {
  const [first = '', ...rest] = sentencesOf(text.slice(0, 4 * length));

  let kept = first;
  for (const sentence of rest) {
    if (kept.length + sentence.length >= length) break;
    kept += ` ${sentence}`;
  }
  return truncate(kept, 1.5 * length);
}

function sentencesOf(text: string): string[] {
  return text
    .split('\n')
    .flatMap((line) => foldWhitespace(line).split(SENTENCE_END))
    .filter(Boolean);
}
