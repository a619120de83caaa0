import { hash } from 'node:crypto';
import type { PublishedIssue } from '../../document/issue.ts';
import { MB } from '../../lib/bytes.ts';

/** In characters: about a thousand issues. */
const KEPT = 20 * MB;

/** By a hash of all that it was made from, so no entry is ever stale. The oldest is first. */
const rendered = new Map<string, string>();
let length = 0;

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
  length += html.length;
  for (const [oldest, text] of rendered) {
    if (length <= KEPT) break;
    rendered.delete(oldest);
    length -= text.length;
  }
  return html;
}
