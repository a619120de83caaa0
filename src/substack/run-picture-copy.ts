import * as z from 'zod';
import { MAX_ID, wholeNumber } from '../lib/fields.ts';
import { counted } from '../lib/text.ts';

/** The body of `POST /api/admin/import/pictures`: empty at first, then the last answer's `next`. */
export const copyCursorSchema = z.object({
  /** The last issue that is done. */
  after: wholeNumber(0, MAX_ID).default(0),
  /** When this run began. What has failed since is not tried again. */
  since: z.iso.datetime('must be a time').optional(),
});

export type CopyCursor = z.infer<typeof copyCursorSchema>;

export interface RemainingLink {
  /** Of its issue. */
  title: string;
  url: string;
  reason: string;
}

export interface CopyResult {
  copied: number;
  links: RemainingLink[];
}

export interface CopyRound extends CopyResult {
  issuesLeft: number;
  next: CopyCursor | null;
}

/** Copies the pictures of all imported issues, in rounds that each fit into a request. */
export async function runPictureCopy(
  send: (cursor: CopyCursor) => Promise<CopyRound>,
  onProgress: (progress: string) => void,
): Promise<CopyResult> {
  const result: CopyResult = { copied: 0, links: [] };

  for (let cursor: CopyCursor | null = { after: 0 }; cursor; ) {
    const round: CopyRound = await send(cursor);
    result.copied += round.copied;
    result.links.push(...round.links);

    cursor = round.next;
    if (cursor) {
      onProgress(
        `${counted(result.copied, 'picture')} copied, ${counted(round.issuesLeft, 'issue')} to go`,
      );
    }
  }
  return result;
}

export function summariseCopy({ copied, links }: CopyResult): string {
  const rest = links.length > 0 ? `; ${counted(links.length, 'stays a link', 'stay links')}` : '';
  return `Copied ${counted(copied, 'picture')}${rest}.`;
}
