import { escapeUTF8 } from 'entities/escape';
import type { IssueEmail } from './to-email.ts';

/** The body for a mail service, which has a subject for the title but no place for the subtitle. */
export function mailBody({ subtitle, html }: IssueEmail): string {
  return subtitle ? `<p><em>${escapeUTF8(subtitle)}</em></p>\n${html}` : html;
}
