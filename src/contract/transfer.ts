import * as z from 'zod';
import { MB } from '../lib/bytes.ts';
import { MAX_ID, queryNumber } from '../lib/fields.ts';
import type { PostResult } from '../substack/import-batch.ts';
import { importBatchSchema } from '../substack/import-batch.ts';
import { type CopyRound, copyCursorSchema } from '../substack/run-picture-copy.ts';
import type { RouteTable } from './route.ts';
import { download, json } from './route.ts';

export interface MarkdownPage {
  files: { path: string; text: string }[];
  /** The `after` that gives the next page, or null on the last. */
  next: number | null;
  total: number;
}

/** Netlify sends bytes as base64, and takes at most 6 MB of that. */
export const BACKUP_PART_BYTES = 4 * MB;

/** A backup that the host keeps. */
export interface KeptBackup {
  name: string;
  day: string;
  /** False for one that was made for a download. */
  daily: boolean;
  /** False where a picture's file was missing. */
  complete: boolean;
}

export const transferApi = {
  /** Newest first. */
  'GET /api/admin/backups': { adminOnly: true, answer: json<KeptBackup[]>() },
  'POST /api/admin/backups': { adminOnly: true, status: 201, answer: json<{ name: string }>() },
  /** The file in parts, from 0, without the bytes of its pictures. */
  'GET /api/admin/backups/:name': {
    adminOnly: true,
    query: z.object({ part: queryNumber(0, 10_000).default(0) }),
    answer: download,
  },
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
