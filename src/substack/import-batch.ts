import * as z from 'zod';
import { calendarDate, text, wholeNumber } from '../lib/fields.ts';
import { UNNUMBERED } from '../lib/issue-number.ts';

/** Of one post as JSON, so that even a request with the largest stays well under 6 MB. */
export const MAX_POST_BYTES = 3 * 1024 * 1024;
export const MAX_BATCH_POSTS = 20;

const postSchema = z.object({
  id: z.string('must be text').regex(/^\d{1,20}$/, "must be Substack's number for the post"),
  slug: text(300),
  title: text(300),
  subtitle: text(5000),
  /** Null for a draft that has none. */
  date: calendarDate.nullable(),
  issueNumber: wholeNumber(UNNUMBERED, 1_000_000),
  publish: z.boolean('must be true or false'),
  html: text(MAX_POST_BYTES),
});

/** The body of `POST /api/admin/import/substack`. It is answered with one result a post. */
export const importBatchSchema = z.object({
  posts: z
    .array(postSchema, 'must be a list of posts')
    .max(
      MAX_BATCH_POSTS,
      `must have at most ${MAX_BATCH_POSTS} posts: send the others in a further request`,
    ),
  dryRun: z.boolean('must be true or false').default(false),
  /** Further batches follow, so the rebuild waits. */
  more: z.boolean('must be true or false').default(false),
});

export type Post = z.infer<typeof postSchema>;
export type ImportBatch = z.infer<typeof importBatchSchema>;

/** In a dry run, what would happen. */
export type Outcome = 'published' | 'draft' | 'existing' | 'skipped';

export interface PostResult {
  /** Substack's number for the post. */
  id: string;
  title: string;
  outcome: Outcome;
  /** Why it is a draft or was skipped, and whatever else the editor should look at. */
  notes: string[];
  /** Absent where the post was skipped. */
  issue?: { number: number; slug: string; date: string };
}
