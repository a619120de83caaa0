import * as z from 'zod';
import type { IssueEmail } from '../document/email/issue-email.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export interface MailDraft {
  /** The service's id of it. */
  id: string;
  /** Its page at the service. */
  url: string;
  /** `draft`, or the service's word for what became of it, as last seen. */
  status: string;
  /** The version of the issue that it holds, and since when. Null where that isn't known. */
  version: number | null;
  savedAt: string | null;
}

export interface MailState {
  /** The service's name. Null if none is set up. */
  service: string | null;
  draft: MailDraft | null;
}

const emailQuery = z.object({
  tables: z.enum(['text', 'keep'], 'must be text or keep').default('text'),
});

export const mailApi = {
  /** In the flat copy tables are lines of text, since Substack drops them, unless `tables=keep`. */
  'GET /api/admin/newsletters/:id/email': { query: emailQuery, answer: json<IssueEmail>() },
  'GET /api/admin/newsletters/:id/mail-draft': { answer: json<MailState>() },
  'POST /api/admin/newsletters/:id/mail-draft': {
    answer: json<MailDraft & { service: string; created: boolean }>(),
  },
} satisfies RouteTable;
