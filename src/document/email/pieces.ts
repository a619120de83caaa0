import type { Severity } from '../../lib/rating.ts';
import type { Inline, MarkdownBlock } from '../markdown/tree.ts';

/** What an e-mail is made of. Each kind of block lays itself out in these. */
export type Piece =
  | { type: 'section'; title: string }
  | Headline
  | { type: 'prose'; blocks: MarkdownBlock[] }
  | { type: 'small print'; blocks: MarkdownBlock[] }
  | { type: 'comment'; label: string; blocks: MarkdownBlock[] }
  | { type: 'briefs'; items: MarkdownBlock[][] }
  | { type: 'entries'; entries: Entry[] }
  | Advertisement;

export interface Headline {
  type: 'headline';
  level: 2 | 3;
  content: Inline[];
  /** A story's. */
  number?: number;
  rating?: { severity: Severity; category: string };
}

/** A row of a table that would be too wide for a phone. */
export interface Entry {
  name: string;
  text: Inline[];
  /** It is a CVE id, and so links to its page. */
  reference: string;
  note: string;
}

export interface Advertisement {
  type: 'advertisement';
  /** Says that it is one, and whose. */
  label: Inline[];
  /** A `/media/…` address, or empty. */
  logo: string;
  headline: string;
  blocks: MarkdownBlock[];
  button?: { label: string; href: string };
}
