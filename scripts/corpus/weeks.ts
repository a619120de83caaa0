import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Category, Genre, Severity } from '../../src/lib/rating.ts';

/** A labelled report. Those with the same `story` are about one event. */
export interface Headline {
  title: string;
  summary: string;
  link: string;
  source: string;
  published: string;
  story: string;
  genre: Genre;
  category: Category;
  severity: Severity;
  /** 1 to 12 on one report of each story that a weekly must carry. */
  pick?: number;
}

export interface Week {
  name: string;
  headlines: Headline[];
}

/** The weeks are the files of `headlines` that are named for their first day. */
export async function readWeeks(dataFolder: string): Promise<Week[]> {
  const folder = join(dataFolder, 'headlines');
  const files = (await readdir(folder)).filter((file) => /^[\d-]+\.jsonl$/.test(file)).sort();

  return Promise.all(
    files.map(async (file) => {
      const lines = (await readFile(join(folder, file), 'utf8')).trim().split('\n');
      return { name: file.replace('.jsonl', ''), headlines: lines.map((line) => JSON.parse(line)) };
    }),
  );
}

export function byDay(headlines: Headline[]): Headline[][] {
  return byStartOfTime(headlines, 'YYYY-MM-DD'.length);
}

export function byHour(headlines: Headline[]): Headline[][] {
  return byStartOfTime(headlines, 'YYYY-MM-DDThh'.length);
}

function byStartOfTime(headlines: Headline[], length: number): Headline[][] {
  const inOrder = headlines.toSorted((a, b) => a.published.localeCompare(b.published));
  return [...Map.groupBy(inOrder, ({ published }) => published.slice(0, length)).values()];
}
