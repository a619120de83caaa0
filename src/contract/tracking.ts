import * as z from 'zod';
import { KB } from '../lib/bytes.ts';
import { requiredText, text } from '../lib/fields.ts';
import type { RouteTable } from './route.ts';
import { success } from './route.ts';

const MAX_BODY = 4 * KB;

const sessionId = requiredText(200);
const path = text(MAX_BODY).startsWith('/', 'must start with a slash');
const optionalText = text(MAX_BODY)
  .nullish()
  .transform((value) => value ?? '');

const pageViewSchema = z.object({
  path,
  sessionId,
  userAgent: optionalText,
  referrer: optionalText,
});

const clickSchema = z.object({
  elementType: z.enum(['link', 'button'], 'must be link or button'),
  targetUrl: optionalText,
  elementId: optionalText,
  path: path.nullish(),
  sessionId,
});

export type PageView = z.infer<typeof pageViewSchema>;
export type Click = z.infer<typeof clickSchema>;

/** The answer is the same whether or not the event counted, so it tells nothing about drafts. */
export const trackingApi = {
  'POST /api/analytics/page-view': { body: pageViewSchema, maxBytes: MAX_BODY, answer: success },
  'POST /api/analytics/click-event': { body: clickSchema, maxBytes: MAX_BODY, answer: success },
} satisfies RouteTable;
