import * as z from 'zod';
import { wholeNumber } from '../lib/fields.ts';
import { json, type RouteTable, success } from './route.ts';

export interface PreviewLink {
  createdAt: string;
  expiresAt: string;
}

const newLinkSchema = z.object({ days: wholeNumber(1, 30).default(7) });

export const previewLinkApi = {
  /** Those that still work, newest first. Their addresses are not stored. */
  'GET /api/admin/newsletters/:id/preview-link': { answer: json<PreviewLink[]>() },
  'POST /api/admin/newsletters/:id/preview-link': {
    body: newLinkSchema,
    answer: json<PreviewLink & { url: string }>(),
  },
  /** Revokes all of the links. */
  'DELETE /api/admin/newsletters/:id/preview-link': { answer: success },
} satisfies RouteTable;
