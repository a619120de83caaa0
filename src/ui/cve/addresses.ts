import type { CveFilter } from '../../contract/reference.ts';

export const CSV_PATH = '/cve/covered.csv';
export const FEED_PATH = '/cve/exploited.xml';

export function withFilter(path: string, filter: CveFilter & { page?: number }): string {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return query.size > 0 ? `${path}?${query}` : path;
}
