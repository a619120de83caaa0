import * as z from 'zod';
import type { BlockKind } from '../document/blocks/block.ts';
import { webUrl, wholeNumber } from '../lib/fields.ts';
import { json, type RouteTable } from './route.ts';

export interface LinkClicks {
  url: string;
  clicks: number;
}

/** A figure that is not known is null, never zero. */
export interface EmailFigures {
  recipients: number;
  opens: number | null;
  clicks: number | null;
  links: LinkClicks[];
  /** Whether a link that is not listed had no click. */
  hasEveryLink: boolean;
}

export interface EmailResults extends EmailFigures {
  /** The name of the service that gave them. Null if they were typed in. */
  service: string | null;
  takenAt: string;
  /** The most clicked first. `anchor` names the part of the issue that has the link. */
  links: (LinkClicks & { anchor: string | null })[];
}

export interface WebResults {
  views: number;
  /** On the links of its parts. */
  clicks: number;
  subscribePresses: number;
}

/** A story, a brief, a sponsor or a text that has links. */
export interface PartResults {
  anchor: string;
  title: string;
  kind: BlockKind;
  /** Its first link. */
  url: string | null;
  webClicks: number;
  emailClicks: number | null;
}

export interface IssueResults {
  web: WebResults;
  email: EmailResults | null;
  parts: PartResults[];
}

/** A sponsor's place in one published issue. */
export interface Sponsorship {
  issueId: number;
  issueNumber: number;
  title: string;
  /** `YYYY-MM-DD` */
  publicationDate: string;
  url: string;
  /** Where the e-mail's figures are from: a service's name, `typed in`, or null without any. */
  source: string | null;
  /** The day on which they were read or typed, as `YYYY-MM-DD`. */
  takenOn: string | null;
  recipients: number | null;
  opens: number | null;
  /** On the sponsor's own links, as are `webClicks`. */
  emailClicks: number | null;
  /** Both are null while the site counts nothing. */
  views: number | null;
  webClicks: number | null;
}

export interface SponsorReport {
  name: string;
  /** The newest first. */
  issues: Sponsorship[];
}

const count = wholeNumber(0, 1_000_000_000);

export const typedFiguresSchema = z.object({
  recipients: count,
  opens: count.nullable().default(null),
  clicks: count.nullable().default(null),
  links: z
    .array(z.object({ url: webUrl, clicks: count }), 'must be a list of links')
    .max(500, 'must have at most 500 links')
    .default([]),
});

const answer = json<IssueResults>();

export const resultsApi = {
  /** What is stored. It doesn't ask the mail service. */
  'GET /api/admin/newsletters/:id/results': { answer },
  /** Reads the e-mail's figures from the mail service. */
  'POST /api/admin/newsletters/:id/results': { answer },
  /** Takes them as typed in. */
  'PUT /api/admin/newsletters/:id/results': { body: typedFiguresSchema, answer },
  'DELETE /api/admin/newsletters/:id/results': { answer },
  /** The sponsor of the latest issue is first. */
  'GET /api/admin/sponsors': { answer: json<SponsorReport[]>() },
} satisfies RouteTable;
