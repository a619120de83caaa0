import type { IssueSubject } from '../lib/subjects.ts';
import type { IssueBlock } from './blocks/block.ts';
import type { Topic } from './topics.ts';

export type Template = 'stories' | 'freetext';
export const DEFAULT_READ_TIME = 5;

export const DEFAULT_TAKEAWAYS = [
  '- Patch what is known to be exploited first, starting with systems that face the internet.',
  '- Check whether your suppliers run any of the products named above.',
  '- Pass the relevant stories on to the teams that own those systems.',
].join('\n');

/** What the editor writes: all that is stored of an issue's text, and what a revision keeps. */
export interface IssueContent {
  title: string;
  /** Plain text. */
  summary: string;
  author: string;
  issueNumber: number;
  readTime: number;
  /** `YYYY-MM-DD` */
  publicationDate: string;
  blocks: IssueBlock[];
  topics: Topic[];
  /** Empty leaves it to the title. */
  emailSubject?: string;
  /** What an inbox shows beside the subject. Empty leaves it to the summary. */
  emailPreview?: string;
}

export interface Correction {
  /** `YYYY-MM-DD` */
  date: string;
  note: string;
}

/** What an issue's page is rendered from. */
export interface PublishedIssue extends IssueContent {
  id: number;
  slug: string;
  /** The slug under which it was first public, if that was another. */
  firstSlug?: string | null;
  firstPublishedAt?: string | null;
  corrections: Correction[];
  updatedAt: string;
  /** Those of its CVE ids that CISA lists as exploited. */
  knownExploited: string[];
  /** By anchor. Those of its title, summary and topics are at ''. A preview has none. */
  subjects?: Record<string, IssueSubject[]>;
}
