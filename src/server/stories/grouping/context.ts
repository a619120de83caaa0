// What grouping knows of a report besides its own words.
import { sql } from 'kysely';
import { addressKey } from '../../../lib/urls.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import type { Directory } from '../../subjects/directory.ts';
import { recognise } from '../../subjects/recognise.ts';
import { loadDirectory } from '../../subjects/store.ts';
import { leadingCvesOf, OPENING_LENGTH } from '../rating/reading.ts';
import type { Named } from './vectors.ts';
import type { Candidate } from './window.ts';

/** An article names its source early. Later links lead to background. */
const FIRST_LINKS = 12;

/** Gives each report its `subjects` and its `citations`, and narrows its `cves` to those it is about. */
export async function addContext(trx: Database, reports: Candidate[]): Promise<void> {
  const directory = await loadDirectory(trx);
  const articles = await trx
    .selectFrom('articles')
    .select('reportId')
    .select(
      sql<
        string[]
      >`jsonb_path_query_array(links, ${`$[0 to ${FIRST_LINKS - 1}].url`}::jsonpath)`.as('urls'),
    )
    .where('reportId', '=', anyOf(reports.map(({ id }) => id)))
    .execute();
  const linksOf = new Map(articles.map(({ reportId, urls }) => [reportId, urls]));

  for (const report of reports) {
    const leading = report.cves.length > 1 ? leadingCvesOf(report) : [];
    if (leading.length > 0) report.cves = leading;
    report.subjects = subjectsIn(directory, report);
    report.citations = citationsAmong(linksOf.get(report.id) ?? [], report.link);
  }
}

export function subjectsIn(
  directory: Directory,
  report: { title: string; content: string },
): Named[] {
  const text = `${report.title}\n${report.content.slice(0, OPENING_LENGTH)}`;
  return recognise(directory, text).map(({ subject: { slug, kind }, written }) => ({
    slug,
    kind,
    written,
  }));
}

/** Neither a site's front page nor the outlet's own earlier articles. */
function citationsAmong(urls: string[], ownLink: string | null): string[] {
  const ownHost = URL.parse(ownLink ?? '')?.host;

  return urls
    .filter((url) => {
      const { host, pathname = '/' } = URL.parse(url) ?? {};
      return host !== ownHost && pathname !== '/';
    })
    .map(addressKey);
}
