import type { StoryBlock } from './story-block.ts';
import type { Topic } from './topics.ts';

export type Template = 'stories' | 'freetext';
export const DEFAULT_READ_TIME = 5;

export const DEFAULT_TAKEAWAYS = [
  '- Patch what is known to be exploited first, starting with systems that face the internet.',
  '- Check whether your suppliers run any of the products named above.',
  '- Pass the relevant stories on to the teams that own those systems.',
].join('\n');

/** An issue's body as clients that don't know blocks send and read it. */
export interface ReleasedBody {
  template: Template;
  /** Markdown. With the stories template the server generates it. */
  content: string;
  /** The free text of an issue that uses the stories template. Readers never get it. */
  unusedText?: string;
  stories: StoryBlock[];
  /** Markdown. Only the stories template shows it. */
  takeaways: string;
}

/** What the editor writes, and what a revision keeps. */
export interface IssueDraft extends ReleasedBody {
  title: string;
  /** Plain text. */
  summary: string;
  author: string;
  issueNumber: number;
  readTime: number;
  /** `YYYY-MM-DD` */
  publicationDate: string;
  topics: Topic[];
}

export interface Correction {
  /** `YYYY-MM-DD` */
  date: string;
  note: string;
}

/** What an issue's page is rendered from. */
export interface PublishedIssue extends IssueDraft {
  id: number;
  slug: string;
  corrections: Correction[];
  updatedAt: string;
  /** Those of its CVE ids that CISA lists as exploited. */
  knownExploited: string[];
}
