// Every company, product, group and event in this folder is invented. Hosts end in `.example`, and
// CVE ids are from the year 2099, so that none can be mistaken for a real one.

import type { Category, Severity } from '../../lib/rating.ts';
import { slugify } from '../../lib/slug.ts';

export const OUTLETS = {
  post: { name: 'Perimeter Post (fictional)', host: 'perimeter-post.example' },
  ledger: { name: 'Breach Ledger (fictional)', host: 'breach-ledger.example' },
  notes: { name: 'Patch Notes Daily (fictional)', host: 'patch-notes.example' },
  wire: { name: 'Tripline Wire (fictional)', host: 'tripline.example' },
};

export type OutletKey = keyof typeof OUTLETS;

export interface SampleStory {
  title: string;
  severity: Severity;
  category: Category;
  /** The source, then others that reported it. */
  outlets: [OutletKey, ...OutletKey[]];
  /** Markdown. */
  paragraphs: string[];
}

interface SampleDetails {
  title: string;
  summary: string;
  topics: string[];
  correction?: string;
}

export type SampleIssue = SampleDetails &
  ({ stories: SampleStory[]; takeaways: string[] } | { content: string });

export function reportUrl(outlet: OutletKey, title: string): string {
  return `https://${OUTLETS[outlet].host}/${slugify(title, 60)}`;
}
