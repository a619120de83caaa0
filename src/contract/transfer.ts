import * as z from 'zod';
import { MB } from '../lib/bytes.ts';
import { MAX_ID, queryNumber } from '../lib/fields.ts';
import type { PostResult } from '../substack/import-batch.ts';
import { importBatchSchema } from '../substack/import-batch.ts';
import { type CopyRound, copyCursorSchema } from '../substack/run-picture-copy.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export interface MarkdownPage {
  files: { path: string; text: string }[];
  /** The `after` that gives the next page, or null on the last. */
  next: number | null;
  total: number;
}

export const transferApi = {
  'POST /api/admin/import/substack': {
    body: importBatchSchema,
    maxBytes: 4 * MB,
    answer: json<PostResult[]>(),
  },
  /** How many imported issues link to pictures on other hosts. */
  'GET /api/admin/import/pictures': { answer: json<{ issues: number }>() },
  'POST /api/admin/import/pictures': { body: copyCursorSchema, answer: json<CopyRound>() },
  'GET /api/admin/export/markdown': {
    query: z.object({ after: queryNumber(0, MAX_ID).default(0) }),
    answer: json<MarkdownPage>(),
  },
} satisfies RouteTable;
