import * as z from 'zod';
import { id, requiredText, text } from '../lib/fields.ts';
import { MAX_QUERY_LENGTH } from '../lib/search-query.ts';
import { type NameSource, nameKey, SUBJECT_KINDS, type SubjectLink } from '../lib/subjects.ts';
import type { Mention } from './reference.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

export interface SubjectMatch extends SubjectLink {
  /** The other name that the query matched. */
  alias?: string;
}

export interface CoveredSubject extends SubjectLink {
  issueCount: number;
}

export interface SubjectName {
  name: string;
  sources: NameSource[];
  /** Other subjects that go by it too. */
  sharedWith: SubjectLink[];
}

export interface ExploitedCve {
  id: string;
  /** CISA's name for it. */
  name: string;
  dateAdded: string;
}

const placeSchema = z.union(
  [z.object({ newsId: id }), z.object({ newsletterId: id, anchor: text(500) })],
  'must be {newsId} or {newsletterId, anchor}',
);

/** A news item, or a part of an issue. */
export type Place = z.infer<typeof placeSchema>;

export interface SubjectMention extends Mention {
  place: Place;
}

export interface SubjectReference extends SubjectLink {
  aliases: string[];
  /** Its name and then its aliases, each with who says so. */
  names: SubjectName[];
  vendor: SubjectLink | null;
  products: SubjectLink[];
  /** A vendor's or product's entries in KEV. For a threat, the entries that its coverage names. */
  exploited: ExploitedCve[];
  /** The issues' stories and then the news, each newest first. */
  coverage: SubjectMention[];
  /** `coverage` leaves older news out. */
  hasOlderNews: boolean;
}

export interface AdminSubject extends SubjectReference {
  hidden: boolean;
  /** Those that the editor merged into it. */
  merged: SubjectLink[];
  wrongMentions: { place: Place; title: string }[];
}

export interface SubjectChanged extends SubjectLink {
  /** False if the scheduled work has yet to read some issues or news again. */
  isApplied: boolean;
}

export const MAX_NAME_LENGTH = 80;
export const MAX_NAME_WORDS = 8;
const MAX_ALIASES = 200;

export function wordsOfName(name: string): string[] {
  return name.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

const name = requiredText(MAX_NAME_LENGTH)
  .refine((typed) => nameKey(typed).length >= 2, 'must have at least two letters or digits')
  .refine(
    (typed) => wordsOfName(typed).length <= MAX_NAME_WORDS,
    `must have at most ${MAX_NAME_WORDS} words`,
  );
const slug = requiredText(200);

export const subjectSchema = z.object({
  name,
  kind: z.enum(SUBJECT_KINDS, `must be one of ${SUBJECT_KINDS.join(', ')}`),
  /** A product's vendor, by name or slug. */
  vendor: slug.nullish(),
  aliases: z
    .array(name, 'must be a list of names')
    .max(MAX_ALIASES, `must be at most ${MAX_ALIASES}`)
    .optional(),
  hidden: z.boolean('must be true or false').optional(),
});

export type SubjectInput = z.infer<typeof subjectSchema>;

export const publicSubjectApi = {
  /** Without `q`, the subjects that issues have covered. */
  'GET /api/subjects': {
    query: z.object({ q: text(MAX_QUERY_LENGTH).trim().optional() }),
    answer: json<SubjectMatch[]>(),
  },
  'GET /api/subjects/:slug': { answer: json<SubjectReference>() },
} satisfies RouteTable;

export const subjectApi = {
  'GET /api/admin/hidden-subjects': { answer: json<SubjectLink[]>() },
  'POST /api/admin/subjects': { body: subjectSchema, status: 201, answer: json<SubjectChanged>() },
  'GET /api/admin/subjects/:slug': { answer: json<AdminSubject>() },
  'PUT /api/admin/subjects/:slug': {
    body: subjectSchema.partial(),
    answer: json<SubjectChanged>(),
  },
  'POST /api/admin/subjects/:slug/merge': {
    body: z.object({ into: slug }),
    answer: json<SubjectChanged>(),
  },
  /** Undoes the merge of the subject that had this slug. */
  'DELETE /api/admin/subjects/:slug/merge': { answer: json<SubjectChanged>() },
  'PUT /api/admin/subjects/:slug/mentions': {
    body: z.object({ place: placeSchema, wrong: z.boolean('must be true or false') }),
    answer: success,
  },
} satisfies RouteTable;
