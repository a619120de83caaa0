import * as z from 'zod';
import type { Outlet } from '../document/story-block.ts';
import { categorySchema, severitySchema } from '../document/story-block.ts';
import { requiredText, text } from '../lib/fields.ts';
import type { Category, Severity } from '../lib/rating.ts';

/** Another outlet's report of the same event. */
export interface OtherReport extends Outlet {
  headline: string;
}

/** An item of `GET /api/news?limit&before`, where `before` is the id of the last item seen. */
export interface NewsItem {
  id: number;
  title: string;
  summary: string;
  source: string;
  sourceUrl?: string;
  severity: string;
  category: string;
  /** The source's date. */
  createdAt: string;
  /** Why the rules chose the severity. Absent where the editor chose it. */
  severityReason?: string;
  cves: { id: string; knownExploited: boolean }[];
  otherOutlets: OtherReport[];
}

interface EditableFields {
  title: string;
  summary: string;
  severity: Severity;
  category: Category;
}

/** An item of `GET /api/admin/news`. */
export interface AdminNewsItem extends NewsItem {
  hidden: boolean;
  groupId: number;
  automatic: EditableFields & { reasons: string[]; categoryReason: string };
  /** Null where the automatic value stands. */
  edited: { [Field in keyof EditableFields]: EditableFields[Field] | null };
}

/** The answer of `POST /api/admin/rss-feeds/process`. */
export interface ProcessResult {
  /** Items promoted. */
  processed: number;
  /** News items made or updated from them. */
  news: number;
  /** Items left for another call, because time ran out. */
  remaining: number;
}

/** The body of `PUT /api/admin/news/{id}`. Null gives a field back to the rules. */
export const newsEditSchema = z.object({
  hidden: z.boolean('must be true or false').optional(),
  title: requiredText(500).nullish(),
  summary: text(1000).trim().nullish(),
  severity: severitySchema.nullish(),
  category: categorySchema.nullish(),
});

export type NewsEdit = z.infer<typeof newsEditSchema>;
