import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';

export interface WebFigures {
  views: number;
  subscribePresses: number;
  clicksByAnchor: Map<string, number>;
}

/** Of all time, by issue. What was counted under an issue's former addresses is included. */
export async function findWebFigures(
  db: Database,
  issueIds: number[],
): Promise<Map<number, WebFigures>> {
  const { rows } = await sql<{ id: number; kind: string; anchor: string; total: number }>`
    with addresses as (
      select id, slug from newsletters
      union select newsletter_id, slug from former_addresses
    ), counts as (
      select id, kind, '' as anchor, count
      from analytics_counts join addresses on key = '/newsletter/' || slug
      where kind in ('page', 'subscribe')
      union all
      select split_part(key, '#', 1)::int, kind, split_part(key, '#', 2), count
      from analytics_counts where kind = 'story' and key <> ''
    )
    select id, kind, anchor, sum(count) as total
    from counts where id = any(${issueIds}::int[]) group by id, kind, anchor
  `.execute(db);

  const figures = new Map<number, WebFigures>();
  for (const { id, kind, anchor, total } of rows) {
    const own = figures.get(id) ?? { views: 0, subscribePresses: 0, clicksByAnchor: new Map() };
    figures.set(id, own);

    if (kind === 'story') own.clicksByAnchor.set(anchor, total);
    else own[kind === 'page' ? 'views' : 'subscribePresses'] = total;
  }
  return figures;
}
