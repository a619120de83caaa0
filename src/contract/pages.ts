import * as z from 'zod';
import type { PublishedPage } from '../document/page.ts';
import { MB } from '../lib/bytes.ts';
import { id, requiredText, text } from '../lib/fields.ts';
import { isSitePath, LEGAL_SLUGS } from '../lib/site-paths.ts';
import { foldWhitespace } from '../lib/text.ts';
import { json, type RouteTable, success } from './route.ts';

export const MAX_PAGES = 50;
export const MAX_PAGE_SLUG = 60;

export interface PageRecord extends PublishedPage {
  id: number;
  published: boolean;
  /** Grows with every save. */
  version: number;
}

const yesOrNo = z.boolean('must be true or false');

const fields = z.object({
  slug: text(MAX_PAGE_SLUG)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case letters and digits, joined by hyphens')
    .refine(
      (slug) => LEGAL_SLUGS.includes(slug) || !isSitePath(slug),
      'is used by the site itself',
    ),
  title: text(120).overwrite(foldWhitespace),
  markdown: text(100_000),
  published: yesOrNo,
  inFooter: yesOrNo,
});

/** A draft may lack its title. */
export const finishedPageSchema = fields
  .omit({ published: true })
  .extend({ title: requiredText(120) });

const newPageSchema = fields.extend({
  title: fields.shape.title.default(''),
  markdown: fields.shape.markdown.default(''),
  published: yesOrNo.default(false),
  inFooter: yesOrNo.default(true),
});

/** It keeps what it omits. With a stale `version` it is refused. */
const pageUpdateSchema = fields.extend({ version: id }).partial();

export type NewPage = z.output<typeof newPageSchema>;
export type PageUpdate = z.output<typeof pageUpdateSchema>;

const page = json<PageRecord>();

export const pageApi = {
  'GET /api/admin/pages': { answer: json<PageRecord[]>() },
  'POST /api/admin/pages': { body: newPageSchema, maxBytes: MB, status: 201, answer: page },
  'GET /api/admin/pages/:id': { answer: page },
  'PUT /api/admin/pages/:id': { body: pageUpdateSchema, maxBytes: MB, answer: page },
  'DELETE /api/admin/pages/:id': { answer: success },
} satisfies RouteTable;
