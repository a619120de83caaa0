import type { Generated } from 'kysely';
import type { Article, ArticleLink, ArticleProblem } from '../../contract/articles.ts';
import type { Json, OptionalJson } from '../platform/db/columns.ts';

export interface ArticleTables {
  articles: {
    id: Generated<number>;
    /** Null for a page that no feed had. */
    reportId: number | null;
    url: string | null;
    origin: Article['origin'];
    title: string;
    /** Empty where there is a problem. */
    markdown: string;
    links: Json<ArticleLink[]>;
    problem: OptionalJson<ArticleProblem | null>;
    /** Of the feed's text, to notice when the outlet edits it. */
    textHash: string | null;
    storedAt: Date;
  };
  /** Derived: the distinct words of a report's article in lower case, for the desk's filter. */
  articleWords: { reportId: number; words: string };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends ArticleTables {}
}
