import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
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

/** Nothing is fitted to this week or chosen by it, so that one score stays clean. */
const SEALED = '2026-06-29';

/** The weeks are the files under `headlines` that are named for their first day. */
export async function readWeeks(
  dataFolder: string,
  which: 'open' | 'sealed' = 'open',
): Promise<Week[]> {
  const folder = join(dataFolder, 'headlines');
  const files = (await readdir(folder, { recursive: true }))
    .map((file) => ({ file, name: basename(file, '.jsonl') }))
    .filter(
      ({ name }) => /^\d{4}-\d\d-\d\d$/.test(name) && (name === SEALED) === (which === 'sealed'),
    )
    .sort((a, b) => a.name.localeCompare(b.name));

  return Promise.all(
    files.map(async ({ file, name }) => {
      const lines = (await readFile(join(folder, file), 'utf8')).trim().split('\n');
      return { name, headlines: lines.map((line) => JSON.parse(line)) };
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
