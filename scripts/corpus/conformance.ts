import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PreviewItem } from '../../src/contract/feeds.ts';
import { foldWhitespace } from '../../src/lib/text.ts';
import { parseFeed } from '../../src/server/feeds/parsing/parse-feed.ts';
import { toPreview } from '../../src/server/feeds/preview.ts';

/** The corpus run fails if a smaller share of the cases passes. */
export const CONFORMANCE_FLOOR = 1;

interface Expectation {
  count?: number;
  first?: Partial<Record<'title' | 'link' | 'id' | 'published' | 'textIncludes', string>>;
}

export interface ConformanceScore {
  passed: number;
  total: number;
  failures: string[];
}

/** Scores what the preview route would answer for each case of `expected.json`. */
export async function scoreConformance(dataFolder: string): Promise<ConformanceScore> {
  const folder = join(dataFolder, 'feeds/conformance');
  const expected = await readFile(join(folder, 'expected.json'), 'utf8');
  const cases = Object.entries<Expectation>(JSON.parse(expected));
  const failures: string[] = [];

  for (const [path, expectation] of cases) {
    const problems = check(await readFile(join(folder, path)), expectation);
    if (problems.length > 0) failures.push(`${path}: ${problems.join('; ')}`);
  }
  return { passed: cases.length - failures.length, total: cases.length, failures };
}

function check(bytes: Buffer, { count, first = {} }: Expectation): string[] {
  const url = 'https://corpus.example/feed';
  let items: PreviewItem[];
  try {
    items = toPreview(parseFeed(bytes, url, null), url).items;
  } catch (error) {
    return [String(error)];
  }

  const [item] = items;
  const { title, link, id, published, textIncludes } = first;
  const hasText = [item?.summary, item?.content].some((text) => text?.includes(textIncludes ?? ''));

  const comparisons: [string, unknown, unknown][] = [
    ['count', count, items.length],
    ['title', title && foldWhitespace(title), item?.title],
    ['link', link && new URL(link).href, item?.link],
    ['id', id, item?.guid],
    ['published', published, item?.publishedDate?.replace(/\.\d+Z$/, 'Z')],
    [
      'text',
      textIncludes,
      hasText ? textIncludes : (item?.summary || item?.content)?.slice(0, 200),
    ],
  ];
  return comparisons
    .filter(([, wanted, found]) => wanted !== undefined && wanted !== found)
    .map(
      ([what, wanted, found]) =>
        `${what} is ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`,
    );
}
