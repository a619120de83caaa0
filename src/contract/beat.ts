import * as z from 'zod';
import { severitySchema } from '../document/story-block.ts';
import { requiredText, text } from '../lib/fields.ts';
import { GENRES } from '../lib/rating.ts';
import { foldWhitespace } from '../lib/text.ts';
import type { DeskRow } from './desk.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

// How the editor bends the desk to their own beat.

export const MAX_WORDS = 200;
export const MAX_WORD_LENGTH = 60;
export const MAX_OWN_CATEGORIES = 20;
export const MAX_CATEGORY_LENGTH = 30;
export const MAX_NOTE_LENGTH = 2000;

export interface OwnCategory {
  id: number;
  name: string;
  keywords: string[];
}

export const categorySchema = requiredText(MAX_CATEGORY_LENGTH).transform(foldWhitespace);

export const wordList = z
  .array(requiredText(MAX_WORD_LENGTH), 'must be a list of words')
  .max(MAX_WORDS, `must have at most ${MAX_WORDS} words`)
  .transform((words) => [...new Set(words.map((word) => foldWhitespace(word).toLowerCase()))]);

const wordChangeSchema = z.object({ add: wordList.default([]), remove: wordList.default([]) });

export type WordChange = z.infer<typeof wordChangeSchema>;

const ownCategorySchema = z.object({ name: categorySchema, keywords: wordList });

export type OwnCategoryInput = z.infer<typeof ownCategorySchema>;

/** What it omits stays. Null gives a field back to the rules. */
const choicesSchema = z.object({
  severity: severitySchema.nullish(),
  category: categorySchema.nullish(),
  genre: z.enum(GENRES, `must be one of ${GENRES.join(', ')}`).nullish(),
  hidden: z.boolean('must be true or false').nullish(),
  kept: z.boolean('must be true or false').optional(),
  note: text(MAX_NOTE_LENGTH).trim().optional(),
});

export type StoryChoices = z.infer<typeof choicesSchema>;

const words = { body: wordChangeSchema, answer: json<{ words: string[] }>() };
const categories = json<OwnCategory[]>();

export const beatApi = {
  'PUT /api/admin/desk/groups/:id': { body: choicesSchema, answer: json<DeskRow>() },
  'POST /api/admin/desk/muted-words': words,
  'POST /api/admin/desk/boosted-words': words,
  'GET /api/admin/desk/categories': { answer: categories },
  'POST /api/admin/desk/categories': { body: ownCategorySchema, status: 201, answer: categories },
  'PUT /api/admin/desk/categories/:id': { body: ownCategorySchema.partial(), answer: categories },
  'DELETE /api/admin/desk/categories/:id': { answer: success },
} satisfies RouteTable;
