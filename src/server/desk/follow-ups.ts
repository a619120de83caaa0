import { sql } from 'kysely';
import type { DeskQuery, DeskRow, Verdicts } from '../../contract/desk.ts';
import { formatDay, noonUtc } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';
import { listedSince } from '../stories/rating/rate.ts';
import { factsOf, findRecordFacts } from '../vulnerabilities/records/store.ts';
import { COVERED_CVES, oncePerIssue, type Place, toCoverage } from './coverage.ts';
import { wordsOf } from './text-filter.ts';

const CATALOGUE_PAGE = 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog';

const VERDICTS: Verdicts = { severity: 'critical', category: 'Vulnerability', genre: 'report' };

interface FollowUp {
  cveId: string;
  name: string;
  description: string;
  dateAdded: string;
  places: Place[];
}

/**
 * The CVEs that CISA listed as exploited after the last issue that covered them, the newest first.
 * That is by CISA's date, or because the catalogue as it was stored then did not have them.
 * One is handled by dismissing it, or by publishing an issue that names it. No range hides it.
 */
export async function listFollowUps({ db, now }: Services, query: DeskQuery): Promise<DeskRow[]> {
  if (!['open', 'dismissed'].includes(query.view) || query.run || query.offset > 0) return [];

  const { rows } = await sql<FollowUp>`
    select cve_id, name, description, date_added,
      jsonb_agg(
        jsonb_build_object('issueNumber', issue_number, 'slug', slug, 'anchor', anchor)
        order by anchor = ''
      ) as places
    from known_exploited
    join ${COVERED_CVES} using (cve_id)
    where (cve_id in (select cve_id from dismissed_follow_ups)) = ${query.view === 'dismissed'}
    group by known_exploited.cve_id
    having bool_and(
      publication_date < date_added
      or first_published_at < first_seen_at and (
        publication_date = date_added
        or first_published_at > (select min(first_seen_at) from known_exploited)
      )
    )
    order by date_added desc, cve_id desc
  `.execute(db);

  const records = await findRecordFacts(
    db,
    rows.map(({ cveId }) => cveId),
  );
  return rows
    .map((followUp) => ({ ...toRow(followUp, now()), records: factsOf([followUp.cveId], records) }))
    .filter((row) => matches(row, query));
}

function toRow({ cveId, name, description, dateAdded, places }: FollowUp, now: Date): DeskRow {
  const coverage = oncePerIssue(toCoverage(places, cveId));
  const source = { name: 'CISA', url: `${CATALOGUE_PAGE}?search_api_fulltext=${cveId}` };
  const listing = `CISA listed ${cveId} as exploited on ${formatDay(dateAdded, 'long')}.`;

  return {
    groupId: null,
    followUp: cveId,
    title: `Now exploited: ${name ? `${name} (${cveId})` : cveId}`,
    excerpt: `${listing} ${description}`.trim(),
    ...VERDICTS,
    judged: VERDICTS,
    chosen: { severity: null, category: null, genre: null },
    automatic: true,
    reasons: [listedSince(dateAdded, now)],
    categoryReason: 'a follow-up on a CVE',
    genreReason: 'a follow-up on a CVE',
    hidden: false,
    heldBack: null,
    kept: null,
    note: '',
    boostedBy: null,
    primarySource: { ...source, kind: 'agency' },
    run: null,
    splitOff: [],
    sources: [source.name],
    outlets: [source],
    priority: null,
    cves: [cveId],
    knownExploited: [cveId],
    coveredIn: coverage.map(({ issueNumber }) => issueNumber),
    coverage,
    publishedAt: noonUtc(dateAdded),
  };
}

function matches(row: DeskRow, { q = '', severity, category, genre }: DeskQuery): boolean {
  const text = `${row.title} ${row.excerpt}`.toLowerCase();
  return (
    (severity ?? row.severity) === row.severity &&
    (category ?? row.category) === row.category &&
    (genre ?? row.genre) === row.genre &&
    wordsOf(q.toLowerCase()).every((word) => text.includes(word))
  );
}
