import { sql } from 'kysely';
import * as z from 'zod';
import { calendarDate } from '../../lib/fields.ts';
import type { Database } from '../platform/db/database.ts';
import { rowsOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { downloadJson, UnusableDownload } from './download.ts';

/** FIRST takes 2,000 characters of ids in a request, and answers 100 rows a page. */
export const IDS_PER_REQUEST = 100;

const probability = z
  .union([z.number(), z.string().min(1).transform(Number)])
  .pipe(z.number().min(0).max(1));

const pageSchema = z.object({
  total: z.number(),
  data: z.array(
    z.object({ cve: z.string(), epss: probability, percentile: probability, date: calendarDate }),
  ),
});

type Score = z.infer<typeof pageSchema>['data'][number];

interface SeenCve {
  cveId: string;
  isScored: boolean;
}

/** The stalest first, so that a run that the deadline ends is continued by the next one. */
export async function findSeenCves(db: Database): Promise<SeenCve[]> {
  const { rows } = await sql<SeenCve>`
    select cve_id, fetched_at is not null as is_scored
    from (select cve_id from cve_mentions union select unnest(cves) from news) as seen
    left join epss_scores using (cve_id)
    order by fetched_at nulls first, cve_id desc
  `.execute(db);
  return rows;
}

/** A CVE that is too new to have a score is simply absent. */
export async function downloadScores(
  services: Services,
  url: string,
  ids: string[],
  deadline: number,
): Promise<Score[]> {
  const scores = new Map<string, Score>();
  const query = `${url}${url.includes('?') ? '&' : '?'}cve=${ids.join(',')}`;

  for (;;) {
    const offset = scores.size;
    const address = `${query}&limit=${IDS_PER_REQUEST}&offset=${offset}`;
    const { total, data } = await downloadJson(services, address, pageSchema, deadline);
    for (const score of data) scores.set(score.cve, score);

    if (scores.size >= total) return [...scores.values()].filter(({ cve }) => ids.includes(cve));
    if (scores.size === offset) {
      throw new UnusableDownload(`The answer is cut off: it has ${offset} of ${total} scores.`);
    }
  }
}

/** Returns the ids that were scored. */
export async function storeScores(trx: Database, scores: Score[], now: Date): Promise<string[]> {
  await sql`
    insert into epss_scores (cve_id, score, percentile, scored_on, fetched_at)
    select *, ${now}::timestamptz
    from ${rowsOf(scores, { cve: 'text', epss: 'float8', percentile: 'float8', date: 'date' })}
    on conflict (cve_id) do update
    set score = excluded.score, percentile = excluded.percentile,
        scored_on = excluded.scored_on, fetched_at = excluded.fetched_at
  `.execute(trx);
  return scores.map(({ cve }) => cve);
}
