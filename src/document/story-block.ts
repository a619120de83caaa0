import * as z from 'zod';
import { calendarDate, id, requiredText, text, webUrl } from '../lib/fields.ts';
import type { Severity } from '../lib/rating.ts';
import { SEVERITIES } from '../lib/rating.ts';

export const severitySchema = z.enum(SEVERITIES, `must be one of ${SEVERITIES.join(', ')}`);

export interface Outlet {
  name: string;
  url: string;
}

export interface StoryBlock {
  kind: 'story';
  /** Unique in its issue, and the story's anchor on the page. */
  id: string;
  title: string;
  /** Markdown. */
  description: string;
  source: string;
  /** An http(s) address, or empty. */
  sourceUrl: string;
  /** `YYYY-MM-DD`, or empty. */
  publishedDate: string;
  /** One of the built-in categories, or the editor's own. */
  category: string;
  severity: Severity;
  otherOutlets: Outlet[];
  /** The group of feed items that the story was made from. Never public. */
  groupId: number | null;
  /** The source's own words, to tell whether the description was rewritten. Never public. */
  excerpt: string;
  /** The editor's comment, as markdown. */
  note: string;
  /** Whether readers see the severity and the category. */
  showRating: boolean;
  /** The desk's rating, to tell whether the editor has set another here. Never public. */
  suggested?: StoryRating | null;
}

export type StoryRating = Pick<StoryBlock, 'severity' | 'category' | 'showRating'>;

function newStoryBlockId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `s-${random.toString(36).padStart(7, '0')}`;
}

export function newStoryBlock(fields: Partial<StoryBlock> = {}): StoryBlock {
  return {
    kind: 'story',
    id: newStoryBlockId(),
    title: '',
    description: '',
    source: '',
    sourceUrl: '',
    publishedDate: '',
    category: 'Security',
    severity: 'medium',
    otherOutlets: [],
    groupId: null,
    excerpt: '',
    note: '',
    showRating: true,
    ...fields,
  };
}

export function orEmpty(schema: z.ZodType<string>): z.ZodType<string> {
  return z
    .preprocess((value) => (value === '' ? null : value), schema.nullish())
    .transform((value) => value ?? '');
}

/** A story as a client sends it. The server gives it an id where it has no usable one. */
export const storyBlockSchema = z.object({
  id: z.union([z.string(), z.number().transform(String)]).optional(),
  title: text(500).default(''),
  description: text(50_000).default(''),
  source: orEmpty(text(200)),
  sourceUrl: orEmpty(webUrl),
  publishedDate: orEmpty(calendarDate),
  category: requiredText(80).default('Security'),
  severity: severitySchema.default('medium'),
  // A client that doesn't know these leaves them as they are.
  otherOutlets: z
    .array(z.object({ name: text(200), url: webUrl }))
    .max(100)
    .optional(),
  groupId: id.nullable().optional(),
  excerpt: text(4000).optional(),
  note: text(50_000).optional(),
  showRating: z.boolean('must be true or false').optional(),
  suggested: z
    .object({ severity: severitySchema, category: text(80), showRating: z.boolean() })
    .nullish(),
});

export type StoryBlockInput = z.infer<typeof storyBlockSchema>;
