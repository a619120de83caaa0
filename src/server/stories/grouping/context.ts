// What grouping knows of a report besides its own words.
import { sql } from 'kysely';
import { findCves } from '../../../lib/cve.ts';
import { addressKey } from '../../../lib/urls.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import type { Directory } from '../../subjects/directory.ts';
import { recognise } from '../../subjects/recognise.ts';
import { loadDirectory } from '../../subjects/store.ts';
import { OPENING_LENGTH } from '../rating/reading.ts';
import type { Named, Text } from './vectors.ts';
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
    report.cves = leadingCves(report);
    report.subjects = subjectsIn(directory, report);
    report.citations = citationsAmong(linksOf.get(report.id) ?? [], report.link);
  }
}

/** Further down, an article recalls the flaws before this one. */
function leadingCves({ title, content, cves }: Text): string[] {
  const leading = cves.length > 1 ? findCves(`${title}\n${content.slice(0, OPENING_LENGTH)}`) : [];
  return leading.length > 0 ? leading : cves;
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
