import { revealBidi } from '../lib/bidi.ts';
import { issueLabel, numberBeside } from '../lib/issue-number.ts';
import { foldWhitespace } from '../lib/text.ts';
import { issuePath } from '../lib/urls.ts';
import type { IssueContent } from './issue.ts';
import { blocksToWords } from './markdown/to-text.ts';
import { blockParts } from './parts.ts';
import type { SiteIdentity } from './site.ts';

/** An issue or one of its stories, as something to post about. */
export interface Shareable {
  /** Empty for the issue. */
  anchor: string;
  title: string;
  text: string;
  /** They follow the text for as long as there is room. */
  headlines: string[];
  url: string;
}

export interface Network {
  name: 'LinkedIn' | 'Mastodon' | 'Bluesky';
  limit: number;
  /** As the network counts. */
  lengthOf(post: string): number;
  shareUrl(post: string, url: string, site: SiteIdentity): string;
  /** False where the share address takes only the link, so that the words must be pasted. */
  takesText: boolean;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

const MASTODON_LINK = 'x'.repeat(23);

export const NETWORKS: Network[] = [
  {
    name: 'LinkedIn',
    limit: 3000,
    lengthOf: (post) => post.length,
    shareUrl: (_, url) => `https://www.linkedin.com/sharing/share-offsite/?url=${encoded(url)}`,
    takesText: false,
  },
  {
    name: 'Mastodon',
    limit: 500,
    lengthOf: (post) => graphemesOf(post.replace(/https?:\/\/\S+/g, MASTODON_LINK)).length,
    // Without a profile, Mastodon's own page asks for the server.
    shareUrl: (post, _, { mastodonUrl }) =>
      mastodonUrl
        ? `${new URL(mastodonUrl).origin}/share?text=${encoded(post)}`
        : `https://share.joinmastodon.org/#text=${encoded(post)}`,
    takesText: true,
  },
  {
    name: 'Bluesky',
    limit: 300,
    lengthOf: (post) => graphemesOf(post).length,
    shareUrl: (post) => `https://bsky.app/intent/compose?text=${encoded(post)}`,
    takesText: true,
  },
];

/** The issue, and then each of its stories. */
export function shareables(
  issue: IssueContent & { slug: string },
  site: SiteIdentity,
): Shareable[] {
  const stories = blockParts(issue)
    .filter(({ block }) => block.kind === 'story')
    .map(({ anchor, title, body }) => ({
      anchor,
      title: line(title),
      text: line(blocksToWords(body.filter(({ type }) => type === 'paragraph').slice(0, 1))),
      headlines: [],
      url: site.url + issuePath(issue.slug, anchor),
    }));
  const name = [site.name, issueLabel(numberBeside(issue)).replace('Issue ', '')].join(' ');

  const whole = {
    anchor: '',
    title: `${line(name)}: ${line(issue.title)}`,
    text: line(issue.summary),
    headlines: stories.map(({ title }) => title),
    url: site.url + issuePath(issue.slug),
  };
  return [whole, ...stories];
}

/** The title and the link, and between them as many whole sentences and headlines as fit. */
export function postFor(network: Network, { title, text, headlines, url }: Shareable): string {
  const post = (...parts: string[]): string => [...parts, url].filter(Boolean).join('\n\n');
  const fits = (...parts: string[]): boolean => network.lengthOf(post(...parts)) <= network.limit;
  if (!fits(title)) return post(shortened(title, fits));

  const segments = [...sentences.segment(text)].map(({ segment }) => segment);
  const whole = longestStart(segments, (start) => fits(title, start));
  // Half a sentence says more than none.
  const said = whole || shortened(text, (start) => fits(title, start));
  if (said !== text) return post(title, said);

  const lines = headlines.map((headline) => `• ${headline}\n`);
  return post(
    title,
    said,
    longestStart(lines, (list) => fits(title, said, list)),
  );
}

/** Cut after a word, or after a character in a script without spaces. */
function shortened(text: string, fits: (start: string) => boolean): string {
  const pieces = text.includes(' ') ? text.split(/(?<= )/) : graphemesOf(text);
  const start = longestStart(pieces, (words) => fits(`${words}…`));
  return start && `${start}…`;
}

function longestStart(pieces: string[], fits: (start: string) => boolean): string {
  let start = '';
  for (const piece of pieces) {
    if (!fits((start + piece).trimEnd())) break;
    start += piece;
  }
  return start.trimEnd();
}

function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function line(text: string): string {
  return revealBidi(foldWhitespace(text));
}

function encoded(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}
