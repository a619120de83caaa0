import * as z from 'zod';
import { text } from '../lib/fields.ts';
import { MOST_IN_A_FEED } from '../lib/subjects.ts';
import type { NewsItem, NewsSubject } from './news.ts';
import type { Take } from './take.ts';

/** An entry of CISA's catalogue. */
export interface ExploitedFlaw {
  id: string;
  vendor: string;
  product: string;
  name: string;
  dateAdded: string;
  dueDate: string | null;
  ransomwareUse: boolean;
  /** What to install, as its page says. */
  advice: string;
  subjects: NewsSubject[];
}

export interface WeeksTake extends Take {
  publishedOn: string;
  /** The whole story, for a watchlist to look through. */
  story: string;
  /** Free text, whose opening may be about something else than its later lines. */
  isSection: boolean;
  subjects: NewsSubject[];
}

/** The same for every reader. The browser picks out the stack, which thus never leaves it. */
export interface Week {
  /** Newly listed by CISA, not yet due, or named in the week's news. The newest first. */
  exploited: ExploitedFlaw[];
  takes: WeeksTake[];
  /** The most important first. */
  news: NewsItem[];
  /** MITRE's, since the advice comes from CVE records. */
  notice: string;
}

export const stackFeedQuery = z.object({
  subjects: text(4000)
    .default('')
    .transform((list) => [...new Set(list.split(',').map((name) => name.trim()))].filter(Boolean))
    .refine(({ length }) => length > 0, 'must name a subject, as in ?subjects=fortinet,okta')
    .refine(({ length }) => length <= MOST_IN_A_FEED, `must be at most ${MOST_IN_A_FEED}`),
});
