import * as z from 'zod';
import type { IssueEmail } from '../document/to-email.ts';
import { MB } from '../lib/bytes.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export type CheckCode =
  | 'MALFORMED_CVE'
  | 'UNDERRATED_EXPLOITED_CVE'
  | 'NOT_REWRITTEN'
  | 'DEAD_LINK'
  | 'UNCHECKED_LINK'
  | 'REPEATED_LINK'
  | 'TRACKING_PARAMETERS'
  | 'LIVE_LINK_TO_DEFANGED_HOST'
  | 'PLACEHOLDER_LEFT'
  | 'EMPTY_STORY'
  | 'REPEATED_ISSUE_NUMBER'
  | 'EMAIL_NEAR_CLIPPING';

/** Where in the editor something stands. */
export interface Place {
  /** A field of the story, if there is a `storyId`, and otherwise of the issue. */
  field: string;
  storyId?: string;
  /** The words to select there. */
  text?: string;
}

/** It warns, and never blocks. */
export interface Check {
  code: CheckCode;
  message: string;
  place: Place;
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
  'GET /api/admin/newsletters/:id/email': { answer: json<IssueEmail>() },
  'POST /api/admin/analyze-content': {
    body: analysisSchema,
    maxBytes: 2 * MB,
    answer: json<Analysis>(),
  },
} satisfies RouteTable;
