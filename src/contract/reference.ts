import type { ContentType } from '../lib/search-query.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';
import type { Segment } from './search.ts';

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
  /** Newest first. */
  coverage: Mention[];
}

/** A row of the page /cve. */
export interface CoveredCve {
  id: string;
  /** CISA's name for it, where CISA lists it as exploited. */
  kevName: string | null;
  epss: number | null;
  lastCovered: string;
  /** The story that covered it last. */
  title: string;
  slug: string;
  anchor: string;
  issueNumber: number;
  issueCount: number;
}

export const referenceApi = {
  'GET /api/cves/:cve': { answer: json<CveReference>() },
} satisfies RouteTable;
