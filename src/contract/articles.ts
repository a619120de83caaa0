import * as z from 'zod';
import { webUrl } from '../lib/fields.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export const ARTICLES_KEPT_DAYS = 30;

export interface ArticleLink {
  url: string;
  /** The words that are linked. */
  text: string;
}

/** A report's whole text, or that of a page that no feed had. Never public. */
export interface Article {
  title: string;
  markdown: string;
  /** In the order of the text, each address once. */
  links: ArticleLink[];
  origin: 'feed' | 'page';
}

/** Why a page gave no article. */
export interface ArticleProblem {
  code:
    | 'ADDRESS_REFUSED'
    | 'PAGE_UNREACHABLE'
    | 'PAGE_REFUSED'
    | 'PAGE_TOO_LARGE'
    | 'PAYWALL'
    | 'NOT_A_PAGE'
    | 'NO_ARTICLE';
  message: string;
}

export interface ArticleText extends Omit<Article, 'links'> {
  links: string[];
}

const address = z.object({ url: webUrl });
const text = json<ArticleText>();

/** `GET` answers 404 until there is an article. `POST` fetches the page, or answers 422 with the problem. */
export const articleApi = {
  'GET /api/admin/rss-items/:id/text': { answer: text },
  'POST /api/admin/rss-items/:id/text': { answer: text },
  'GET /api/admin/articles': { query: address, answer: text },
  'POST /api/admin/articles': { body: address, answer: text },
} satisfies RouteTable;
