import * as z from 'zod';
import type { Topic } from '../document/topics.ts';
import { queryNumber } from '../lib/fields.ts';
import { json, type RouteTable } from './route.ts';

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

const archiveQuery = z.object({
  filter: z
    .string()
    .regex(/^(all|\d{4}-(0[1-9]|1[0-2]))$/, 'must be "all" or a month (YYYY-MM)')
    .default('all'),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 100).default(9),
});

export const publicIssueApi = {
  'GET /api/newsletters': { query: archiveQuery, answer: json<PublicIssue<string>[]>() },
  /** The slug `latest` gives the newest. */
  'GET /api/newsletters/:slug': { answer: json<PublicIssue>() },
} satisfies RouteTable;
