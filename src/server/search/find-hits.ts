import { sql } from 'kysely';
import type { OtherReport } from '../../contract/news.ts';
import type { ContentType } from '../../lib/search-query.ts';
import type { Database } from '../platform/db/database.ts';
import type { Query } from './query.ts';
import { allOf, anyOf, matching, matchingExactly, matchingInTitle, spelled } from './tsquery.ts';

export interface Range {
  types: ContentType[];
  offset: number;
  limit: number;
}

export interface IssueHit {
  contentType: 'newsletter' | 'topic';
  publishedAt: Date;
  /** The passage that matched, which for a whole issue may be any of its stories. */
  found: {
    id: number;
    anchor: string;
    title: string;
    text: string;
    links: string[];
    /** A story's outlet. It is looked up only where the rest does not show the match. */
    source?: string;
    severity: string | null;
    category: string | null;
    issue: { id: number; slug: string; title: string; summary: string; number: number };
  };
}

export interface NewsHit {
  contentType: 'news_item';
  publishedAt: Date;
  found: {
    id: number;
    title: string;
    summary: string;
    source: string;
    url: string | null;
    cves: string[];
    others: OtherReport[];
    severity: string;
    category: string;
  };
}

export type Hit = IssueHit | NewsHit;

/** Only this many of the newest matching news items are ranked. Issues are never limited. */
export const NEWS_CANDIDATES = 300;

/** One page of what matches, best first. The function is in migrations/008-search.ts. */
export async function findHits(db: Database, query: Query, range: Range): Promise<Hit[]> {
  const required = query.clauses.filter((clause) => clause.required);
  const inTitle = required.map(matchingInTitle);
  const hasSeveral = query.clauses.length > 1;

  const { rows } = await sql<Hit | { found: null }>`
    select * from search_hits(
      clauses => ${required.map(matching)}::text[]::tsquery[],
      exact => ${allOf(query.clauses.map(matchingExactly))},
      all_in_title => ${allOf(inTitle)},
      phrase => ${hasSeveral ? anyOf(query.phrases.map((phrase) => spelled(phrase))) : null},
      some_in_title => ${hasSeveral ? anyOf(inTitle) : null},
      types => ${range.types},
      most_news => ${NEWS_CANDIDATES},
      skip => ${range.offset},
      take => ${range.limit}
    )
  `.execute(db);
  return rows.filter((row) => row.found !== null);
}
