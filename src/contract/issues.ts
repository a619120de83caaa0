import * as z from 'zod';
import type { Correction, IssueDraft } from '../document/issue.ts';
import { storyBlockSchema } from '../document/story-block.ts';
import type { Topic } from '../document/topics.ts';
import { iconFor } from '../document/topics.ts';
import { calendarDate, id, requiredText, text, wholeNumber } from '../lib/fields.ts';
import { safeUrl } from '../lib/urls.ts';

const topicSchema = z
  .preprocess(
    (topic) => (typeof topic === 'string' ? { title: topic } : topic),
    z.object({
      title: requiredText(200),
      description: text(4000).default(''),
      severity: text(40).default('medium'),
      category: text(80).default('Security'),
      icon: text(80).optional(),
      sourceUrl: text(2048).nullish(),
      publishedDate: text(40).nullish(),
    }),
  )
  .transform(
    (topic): Topic => ({
      ...topic,
      icon: topic.icon || iconFor(topic.title),
      sourceUrl: safeUrl(topic.sourceUrl),
      publishedDate: topic.publishedDate || undefined,
    }),
  );

const draftFields = {
  template: z.enum(['stories', 'freetext'], 'must be stories or freetext').optional(),
  title: requiredText(300),
  summary: requiredText(5000),
  author: text(200).trim().optional(),
  issueNumber: wholeNumber(1, 1_000_000).optional(),
  readTime: wholeNumber(1, 1000).optional(),
  publicationDate: calendarDate.optional(),
  content: z.string('must be text').optional(),
  unusedText: z.string('must be text').optional(),
  stories: z.array(storyBlockSchema, 'must be a list of stories').max(200).nullish(),
  takeaways: text(50_000).optional(),
  topics: z.array(topicSchema, 'must be a list').max(200).optional(),
};

/** The body of `POST /api/admin/newsletters`. */
export const newIssueSchema = z.object({ ...draftFields, slug: text(1000).optional() });

/** The body of `PUT /api/admin/newsletters/{id}`. What it omits stays as it is. */
export const issueUpdateSchema = z.object({
  ...draftFields,
  title: draftFields.title.optional(),
  summary: draftFields.summary.optional(),
  /** The version that the change is based on. A stale one is refused with 409. */
  version: id.optional(),
  /** An autosave leaves fewer revisions, and is refused on a live issue. */
  autosave: z.boolean('must be true or false').optional(),
  /** A note that a live issue shows, dated today. */
  correction: text(2000).trim().optional(),
});

export type NewIssue = z.infer<typeof newIssueSchema>;
export type IssueUpdate = z.infer<typeof issueUpdateSchema>;

/** `replaced` is a state that was kept because something was about to overwrite it. */
export type RevisionReason = 'save' | 'autosave' | 'publish' | 'repair' | 'restore' | 'replaced';

/** A row of `GET /api/admin/newsletters/{id}/revisions`. */
export interface RevisionBrief {
  id: number;
  reason: RevisionReason;
  /** Readers saw this text. */
  published: boolean;
  version: number;
  title: string;
  createdAt: string;
}

export type Revision = RevisionBrief & IssueDraft;

export type IssueStatus = 'draft' | 'scheduled' | 'published';

/** An issue as the admin API answers it. */
export interface IssueRecord extends IssueDraft {
  id: number;
  slug: string;
  status: IssueStatus;
  published: boolean;
  /** Withdrawn, but the static site has not caught up yet. */
  stillPublic: boolean;
  /** Counts changes to the text. Publishing and scheduling leave it alone. */
  version: number;
  corrections: Correction[];
  scheduledFor: string | null;
  firstPublishedAt: string | null;
  createdAt: string;
  updatedAt: string;
}

/** A row of `GET /api/admin/newsletters?view=brief`. */
export type IssueBrief = Omit<
  IssueRecord,
  'content' | 'unusedText' | 'stories' | 'takeaways' | 'topics'
>;

/** The answer of `POST /api/admin/newsletters/{id}/repair-content`. */
export interface RepairAnswer {
  wasRepaired: boolean;
  originalLength: number;
  repairedLength: number;
  newsletter: IssueRecord;
}

/** An issue as the public API answers it. The list route gives topics as strings. */
export interface PublicIssue<TopicForm = Topic> {
  id: number;
  slug: string;
  title: string;
  summary: string;
  /** Sanitised HTML. */
  content: string;
  issueNumber: number;
  publishedAt: string;
  /** Such as `June 9, 2025`. */
  publicationDate: string;
  updatedAt: string;
  author: string;
  readTime: number;
  topics: TopicForm[];
}
