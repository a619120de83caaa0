// Scores the articles that we find in saved pages, as the authors of the benchmark score theirs.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { markdownToText } from '../../src/document/markdown/render.ts';
import { extractArticle } from '../../src/server/articles/extract.ts';
import { bodyToText } from '../../src/server/feeds/parsing/plain-text.ts';

export const EXTRACTION_FLOOR = 0.94;

const RUN = 4;

interface Score {
  precision: number;
  recall: number;
  f1: number;
}

export async function scoreExtraction(
  folder: string,
): Promise<Record<'our markdown' | 'baseline, all of the page', Score>> {
  const pages = join(folder, 'articles/general');
  const expected: Record<string, { url: string; articleBody: string }> = JSON.parse(
    await readFile(join(pages, 'expected.json'), 'utf8'),
  );

  const ours: [string, string][] = [];
  const baseline: [string, string][] = [];
  for (const [file, { url, articleBody }] of Object.entries(expected)) {
    const html = gunzipSync(await readFile(join(pages, file))).toString();
    ours.push([articleBody, markdownToText(extractArticle(html, url)?.markdown ?? '')]);
    baseline.push([articleBody, bodyToText(html)]);
  }
  return { 'our markdown': scoreOf(ours), 'baseline, all of the page': scoreOf(baseline) };
}

function scoreOf(pages: [truth: string, found: string][]): Score {
  let [precision, recall] = [0, 0];

  for (const [truth, found] of pages) {
    const [wanted, given] = [runsOf(truth), runsOf(found)];
    const unmatched = Map.groupBy(wanted, (run) => run);
    const shared = given.filter((run) => unmatched.get(run)?.pop()).length;

    precision += shared / Math.max(1, given.length) / pages.length;
    recall += shared / Math.max(1, wanted.length) / pages.length;
  }
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}

function runsOf(text: string): string[] {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(' '));
}
