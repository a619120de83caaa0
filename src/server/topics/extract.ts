import { parseMarkdown } from '../../document/markdown/parse.ts';
import { inlinesOf, inlineText } from '../../document/markdown/tree.ts';
import { matchCves } from '../../lib/cve.ts';
import type { Directory } from '../subjects/directory.ts';
import { findNames, type NameKind, spellingOf } from './names.ts';
import { BROAD_THEMES, THEMES } from './vocabulary.ts';

type Kind = NameKind | 'cve' | 'theme' | 'broadTheme';

interface Candidate {
  title: string;
  kind: Kind;
  mentions: number;
}

const MAX_TOPICS = 8;
const ENOUGH_TOPICS = 3;
/** A topic with less than this share of the leading one's score only fills up a short list. */
const MINOR_SHARE = 0.25;
const MAX_CHARACTERS = 100_000;

/** What a mention of each kind is worth, and how many of the kind a varied list can take. */
const KINDS: Record<Kind, { weight: number; most: number }> = {
  threat: { weight: 3, most: 3 },
  product: { weight: 2.5, most: 3 },
  theme: { weight: 2.4, most: 3 },
  cve: { weight: 2.6, most: 2 },
  vendor: { weight: 1.7, most: 2 },
  other: { weight: 1.3, most: 2 },
  broadTheme: { weight: 0.1, most: 2 },
};

/** The products, actors, CVE ids and kinds of attack that the text is most about. */
export function extractTopics(directory: Directory, markdown: string): string[] {
  const blocks = parseMarkdown(markdown.slice(0, MAX_CHARACTERS));
  const text = inlinesOf(blocks)
    .map(inlineText)
    .join('\n')
    // Neither an address nor an encoded blob names a topic, and a blob is slow to search.
    .replace(/:\/\/\S+|\S{80,}/g, '');
  const headings = inlinesOf(blocks.filter((block) => block.type === 'heading')).map(inlineText);

  const ranked = candidatesIn(directory, text, headings.join('\n'))
    .map(byFullestName)
    .sort((one, other) => scoreOf(other) - scoreOf(one));

  const chosen: Candidate[] = [];
  for (const candidate of ranked) {
    const isFull =
      chosen.filter(({ kind }) => kind === candidate.kind).length >= KINDS[candidate.kind].most;
    const isMinor =
      candidate.kind === 'broadTheme' ||
      scoreOf(candidate) < MINOR_SHARE * scoreOf(ranked[0] ?? candidate);
    if (isFull || (isMinor && chosen.length >= ENOUGH_TOPICS)) continue;

    if (!chosen.some((one) => contains(one, candidate))) chosen.push(candidate);
  }

  return chosen
    .filter((candidate) => !chosen.some((one) => one !== candidate && contains(one, candidate)))
    .slice(0, MAX_TOPICS)
    .map(({ title }) => title);
}

/** `SharePoint` goes by `Microsoft SharePoint`, if the text ever calls it so. */
function byFullestName(candidate: Candidate, _index: number, all: Candidate[]): Candidate {
  if (candidate.kind !== 'product') return candidate;

  const fuller = all.find(
    ({ kind, title }) => kind === 'product' && title.endsWith(` ${candidate.title}`),
  );
  return { ...candidate, title: fuller?.title ?? candidate.title };
}

function candidatesIn(directory: Directory, text: string, headings: string): Candidate[] {
  // What a heading names counts twice.
  const weighted = `${text}\n${headings}`;
  const count = (pattern: RegExp): number => weighted.match(pattern)?.length ?? 0;
  const themes = (patterns: Record<string, RegExp>, kind: Kind): Candidate[] =>
    Object.entries(patterns).map(([title, pattern]) => ({ title, kind, mentions: count(pattern) }));
  const cves = Map.groupBy(matchCves(weighted), ({ id }) => id);

  return [
    ...[...findNames(directory, text)].map(([title, kind]) => ({
      title,
      kind,
      mentions: count(spellingOf([title])),
    })),
    ...[...cves].map(
      ([title, { length }]): Candidate => ({ title, kind: 'cve', mentions: length }),
    ),
    ...themes(THEMES, 'theme'),
    ...themes(BROAD_THEMES, 'broadTheme'),
  ].filter((candidate) => isSubject(candidate, headings));
}

function scoreOf({ kind, mentions }: Candidate): number {
  return KINDS[kind].weight * Math.sqrt(mentions);
}

/** An unknown name may be a reporter or a town, unless it is spelled like a brand or leads a story. */
function isSubject({ title, kind, mentions }: Candidate, headings: string): boolean {
  if (kind !== 'other' || /\p{Ll}\p{Lu}/u.test(title)) return mentions > 0;
  return headings ? headings.includes(title) : mentions > 1;
}

function contains(outer: Candidate, inner: Candidate): boolean {
  return ` ${outer.title} `.toLowerCase().includes(` ${inner.title.toLowerCase()} `);
}
