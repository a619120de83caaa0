// What comes of holding an issue, or one article, against the other things that were read.
import * as z from 'zod';
import { requiredText, text } from '../lib/fields.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

export interface Passage {
  source: string;
  url: string | null;
  text: string;
  /** The part of it that is in question. */
  fact?: string;
}

/** Two outlets' figures for the same thing, which `counted` names where words for it follow. */
export interface Disagreement {
  sides: (Passage & { figure: string; value: number; counted: string })[];
}

/** An entry of CISA's catalogue for a product of the story. */
export interface RelatedEntry {
  cveId: string;
  vendor: string;
  product: string;
  name: string;
  dateAdded: string;
  dueDate: string | null;
  /** One of the story's reports names the id. */
  isReported: boolean;
}

export interface StoryFindings {
  disagreements: Disagreement[];
  knownExploited: RelatedEntry[];
}

/** `fact` is the `place.text` of an `UNSOURCED_FACT`. */
const waiverSchema = z.object({
  blockId: requiredText(200),
  fact: text(50_000),
  waived: z.boolean('must be true or false').default(true),
});

export type Waiver = z.infer<typeof waiverSchema>;

export const factApi = {
  'GET /api/admin/desk/groups/:id/findings': { answer: json<StoryFindings>() },
  'PUT /api/admin/newsletters/:id/waived-facts': { body: waiverSchema, answer: success },
} satisfies RouteTable;
