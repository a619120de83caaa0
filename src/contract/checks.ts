import * as z from 'zod';
import { MB } from '../lib/bytes.ts';
import type { Passage } from './facts.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export type CheckCode =
  | 'MALFORMED_CVE'
  | 'REJECTED_CVE'
  | 'UNOFFICIAL_SCORE'
  | 'UNDERRATED_EXPLOITED_CVE'
  | 'NOT_REWRITTEN'
  | 'UNSOURCED_FACT'
  | 'DEAD_LINK'
  | 'UNCHECKED_LINK'
  | 'REPEATED_LINK'
  | 'TRACKING_PARAMETERS'
  | 'LIVE_LINK_TO_DEFANGED_HOST'
  | 'PLACEHOLDER_LEFT'
  | 'EMPTY_STORY'
  | 'EMPTY_SECTION'
  | 'EMPTY_KEV_TABLE'
  | 'MISSING_ALT_TEXT'
  | 'DEFAULT_TAKEAWAYS'
  | 'GLUED_SUMMARY'
  | 'REPEATED_ISSUE_NUMBER'
  | 'EMAIL_NEAR_CLIPPING';

/** Where in the editor something stands. */
export interface Place {
  /**
   * A field of the block, if there is a `blockId`, and otherwise of the issue. The markdown of free
   * text and of the takeaways is called `content` and `takeaways`.
   */
  field: string;
  blockId?: string;
  /** The words to select there. */
  text?: string;
}

/** It warns, and never blocks. */
export interface Check {
  code: CheckCode;
  message: string;
  place: Place;
  /** For an unsourced fact: what the sources say that comes closest. */
  nearest?: Passage;
}

export interface Analysis {
  /** Separated by commas. */
  topicsSummary: string;
  source: 'ai' | 'local';
}

const checksQuery = z.object({
  links: z.enum(['fetch', 'skip'], 'must be fetch or skip').default('fetch'),
});

const analysisSchema = z.object({
  content: z.string('must be text').trim().min(1, 'must not be empty'),
});

/** What helps to finish an issue. */
export const checkApi = {
  'GET /api/admin/newsletters/:id/checks': { query: checksQuery, answer: json<Check[]>() },
  'POST /api/admin/analyze-content': {
    body: analysisSchema,
    maxBytes: 2 * MB,
    answer: json<Analysis>(),
  },
} satisfies RouteTable;
