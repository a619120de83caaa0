import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { PublishedIssue } from '../../document/issue.ts';
import { MB } from '../../lib/bytes.ts';

/** By a hash of all that it was made from, so no entry is ever stale. About a thousand issues. */
const rendered = new LRUCache<string, string>({
  maxSize: 20 * MB,
  sizeCalculation: ({ length }) => length + 1,
});

/** The public API's `content`. Anyone may ask for a hundred at once, so each is rendered once. */
export async function publicHtml(issue: PublishedIssue): Promise<string> {
  const { title, blocks, corrections, knownExploited } = issue;
  const key = hash('sha256', JSON.stringify([title, blocks, corrections, knownExploited]));
  // The markdown renderer is large, and the other public routes have no use for it.
  const { issueHtml } = await import('../../document/to-html.ts');

  const known = rendered.get(key);
  if (known !== undefined) return known;

  const html = issueHtml(issue, { knownExploited, target: 'basic' });
  rendered.set(key, html);
  return html;
}
