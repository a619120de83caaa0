// What the desk does to the current draft: the one that follows the last finished issue.
import * as z from 'zod';
import { blockSchema } from '../document/blocks/block.ts';
import { MB } from '../lib/bytes.ts';
import { id, MAX_ID, queryNumber, text } from '../lib/fields.ts';
import type { IssueBrief, IssueRecord } from './issues.ts';
import { json, type RouteTable } from './route.ts';

const placeFields = {
  /** The title of a section, which is made if need be. Without one, the section that fits. */
  section: text(500).trim().optional(),
  /** The draft that the editor has open. It is the current one for as long as it is a draft. */
  issueId: id.optional(),
};

const pickSchema = z
  .object({
    ...placeFields,
    groupId: id.nullish(),
    /** In place of `groupId`, the CVE id of a follow-up. */
    followUp: text(40).nullish(),
    as: z.enum(['story', 'brief'], 'must be story or brief').default('story'),
  })
  .refine(({ groupId, followUp }) => groupId || followUp, {
    path: ['groupId'],
    error: 'must be the id of a story',
  });

const additionSchema = z.object({
  ...placeFields,
  block: blockSchema,
  /** The block that it follows, if the draft has that. Null for the very start. */
  afterId: text(200).nullish(),
});

export type StoryPick = z.infer<typeof pickSchema>;
export type Addition = z.infer<typeof additionSchema>;

/** Enough to tell whether a record that a browser holds is behind. */
export interface DraftState {
  /** The issue that the query names, unless it is gone. */
  open: IssueBrief | null;
  current: IssueBrief | null;
}

const record = json<IssueRecord>();

export const pickApi = {
  /** Adds a story to the current draft, or starts one. Repeating it adds nothing. */
  'POST /api/admin/desk/picks': { body: pickSchema, answer: record },
  /** The same for a block of any kind, such as a quotation. */
  'POST /api/admin/desk/draft/blocks': { body: additionSchema, maxBytes: MB, answer: record },
  'DELETE /api/admin/newsletters/:id/blocks/:block': { answer: record },
  'GET /api/admin/desk/draft': {
    query: z.object({ open: queryNumber(1, MAX_ID).optional() }),
    answer: json<DraftState>(),
  },
} satisfies RouteTable;
