import * as z from 'zod';
import type { SecurityEvent, User } from './auth.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

/** A number of UTC days that ends with today, or everything. */
export const RANGES = ['7', '30', '90', 'all'] as const;

export type Range = (typeof RANGES)[number];

export interface DayFigures {
  day: string;
  views: number;
  visitors: number;
}

export interface PageFigures {
  path: string;
  views: number;
  /** Only an issue has one. */
  title?: string;
  /** The page has been deleted or withdrawn. */
  isGone?: boolean;
}

export interface IssueFigures {
  id: number;
  issueNumber: number;
  title: string;
  views: number;
  /** Clicks on the links of its stories. */
  clicks: number;
}

export interface StoryFigures {
  anchor: string;
  /** Null when the story is no longer part of a published issue. */
  title: string | null;
  clicks: number;
}

export interface Analytics {
  range: Range;
  tracking: boolean;
  totalPageViews: number;
  uniqueVisitors: number;
  clickThroughs: number;
  /** They are among the click throughs. Whether the reader went on to subscribe is not known here. */
  subscribePresses: number;
  visits: number;
  /** A fraction. */
  bounceRate: number;
  /** Events that came after their month's limit of visitors: counted, but in no visit. */
  unmatchedEvents: number;
  days: DayFigures[];
  topPages: PageFigures[];
  /** The empty host stands for all that are not listed. */
  referrers: { host: string; views: number }[];
  issues: IssueFigures[];
}

export interface Dashboard {
  stats: {
    totalUsers: number;
    totalNewsletters: number;
    publishedNewsletters: number;
    totalFeeds: number;
  };
  analytics: Analytics;
  users: User[];
  securityLogs: SecurityEvent[];
  timestamp: string;
}

const rangeQuery = z.object({
  range: z.enum(RANGES, `must be one of ${RANGES.join(', ')}`).default('all'),
});

export const analyticsApi = {
  'GET /api/admin/dashboard': { query: rangeQuery, answer: json<Dashboard>() },
  'GET /api/admin/analytics/issues/:id': { query: rangeQuery, answer: json<StoryFigures[]>() },
} satisfies RouteTable;
