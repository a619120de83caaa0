import * as z from 'zod';
import { text } from '../lib/fields.ts';
import type { ContentType } from '../lib/search-query.ts';
import type { SubjectLink } from '../lib/subjects.ts';
import type { CveRecord, Cvss, RecordStatus } from './cve-record.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';
import type { Segment } from './search.ts';
import type { Week } from './stack.ts';
import type { Take } from './take.ts';

/** What CISA's catalogue of known exploited vulnerabilities says of one. */
export interface KevEntry {
  vendor: string;
  product: string;
  name: string;
  description: string;
  requiredAction: string;
  dateAdded: string;
  dueDate: string | null;
  /** False means that CISA does not know of any, not that there is none. */
  ransomwareUse: boolean;
  /** Mostly addresses, to which `requiredAction` may refer. */
  notes: string;
}

/** A story, issue or news item that names the CVE. */
export interface Mention {
  contentType: ContentType;
  title: string;
  url: string;
  publishedAt: string;
  passage: Segment[];
  severity?: string;
  issueNumber?: number;
  source?: string;
  /** What the issue said. For a news item, the issue that covered it. */
  take?: Take;
}

/** All that the site knows of a CVE. Null always means unknown. */
export interface CveReference {
  id: string;
  /** False only where a recent copy of CISA's catalogue lacks it. */
  knownExploited: boolean | null;
  kev: KevEntry | null;
  kevCheckedAt: string | null;
  /** The estimated probability of exploitation in the 30 days after `epssDate`, from 0 to 1. */
  epss: number | null;
  epssPercentile: number | null;
  epssDate: string | null;
  /** The last good copy of its official record. */
  record: CveRecord | null;
  /** Null for an id whose record the site does not fetch. */
  recordStatus: RecordStatus | null;
  /** MITRE's, wherever there is a record. */
  notice: string | null;
  /** The vendors and products that the record and CISA name. */
  subjects: SubjectLink[];
  /** What to install, in a sentence or two. */
  advice: string;
  /** Newest first. */
  coverage: Mention[];
}

/** A row of the page /cve. */
export interface CoveredCve {
  id: string;
  vendor: string;
  product: string;
  /** CISA's name for it, or else its record's title. */
  name: string;
  rejected: boolean;
  cvss: Cvss | null;
  /** The day on which CISA listed it as exploited. */
  listedOn: string | null;
  dueDate: string | null;
  epss: number | null;
  lastCovered: string;
  /** The story that covered it last. */
  title: string;
  slug: string;
  anchor: string;
  issueNumber: number;
  issueCount: number;
}

/** The columns that /cve sorts by, each with the direction in which it starts. */
export const CVE_SORTS = {
  covered: 'desc',
  vendor: 'asc',
  score: 'desc',
  exploited: 'desc',
  due: 'desc',
  epss: 'desc',
} as const;

export type CveSort = keyof typeof CVE_SORTS;

/** What narrows and orders /cve and its CSV. */
export const cveFilterSchema = z.object({
  /** Part of the name of a vendor or product. */
  vendor: text(100).trim().optional(),
  exploited: z.enum(['yes', 'no'], 'must be yes or no').optional(),
  /** The lowest CVSS score. */
  score: z.coerce.number('must be a number').min(0).max(10).optional(),
  due: z.enum(['upcoming', 'passed'], 'must be upcoming or passed').optional(),
  sort: z.enum(Object.keys(CVE_SORTS) as CveSort[]).optional(),
  order: z.enum(['asc', 'desc'], 'must be asc or desc').optional(),
});

export type CveFilter = z.infer<typeof cveFilterSchema>;

export const referenceApi = {
  'GET /api/week': { answer: json<Week>() },
  'GET /api/cves/:cve': { answer: json<CveReference>() },
} satisfies RouteTable;
