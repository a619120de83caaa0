// The feed of a subject, and of a stack of them.
import { CVE_NOTICE } from '../../contract/cve-record.ts';
import { momentOf } from '../../document/feeds/issue-feeds.ts';
import { paragraphHtml, type RssItem, writeRss } from '../../document/feeds/rss.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { formatDay, noonUtc } from '../../lib/dates.ts';
import { distinctBy } from '../../lib/lists.ts';
import { stackPath, subjectPath } from '../../lib/subjects.ts';
import { cvePath, issuePath, safeUrl } from '../../lib/urls.ts';
import { adviceOn } from '../../ui/cve/advice.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import type { Subject } from '../subjects/directory.ts';
import { subjectCalled } from '../subjects/look-up.ts';
import { loadDirectory } from '../subjects/store.ts';
import { findRecords } from '../vulnerabilities/records/store.ts';
import { exploitedOf, takeIn } from './subject-reference.ts';
import {
  MOST_NEWS,
  readSubjectRows,
  readWordRows,
  type SubjectRows,
  withoutSummaries,
} from './subject-rows.ts';

const ITEMS_IN_A_STACK = 100;

export async function subjectFeed(services: Services, subject: Subject): Promise<string> {
  const { db } = services;
  const site = await currentSite(services);
  const rows = await readSubjectRows(db, await loadDirectory(db), subject);
  const [name, pageUrl] = [subject.names[0].text, site.url + subjectPath(subject.slug)];

  return writeRss({
    title: `${site.name}: ${name}`,
    description: `Issues and news that mention ${name}.`,
    pageUrl,
    feedUrl: `${pageUrl}/feed.xml`,
    items: newestFirst(coverageItems(rows, site)),
  });
}

/** An entry that is no subject is looked for as words. */
export async function stackFeed(services: Services, entries: string[]): Promise<string> {
  const { db } = services;
  const site = await currentSite(services);
  const directory = await loadDirectory(db);

  const names: string[] = [];
  const items: RssItem[] = [];
  const listed: SubjectRows['entries'] = [];
  for (const entry of entries) {
    const subject = subjectCalled(directory, entry);
    const rows = await (subject
      ? readSubjectRows(db, directory, subject)
      : readWordRows(db, entry));

    names.push(subject?.names[0].text ?? entry);
    items.push(...coverageItems(rows, site));
    listed.push(...(subject ? exploitedOf(directory, subject, rows) : rows.entries));
  }
  items.push(...(await exploitedItems(services, listed, site)));

  return writeRss({
    title: `${site.name}: ${names.slice(0, 5).join(', ')}${names.length > 5 ? ' and more' : ''}`,
    description: `Exploited flaws, stories and news for ${names.join(', ')}. This feed’s address names these subjects. ${CVE_NOTICE}`,
    pageUrl: site.url + stackPath(entries),
    feedUrl: site.url + stackPath(entries, '.xml'),
    items: newestFirst(distinctBy(items, ({ id }) => id)).slice(0, ITEMS_IN_A_STACK),
  });
}

/** An item keeps its id when its issue moves, or when a better source takes over its address. */
function coverageItems({ passages, news }: SubjectRows, site: SiteIdentity): RssItem[] {
  return [
    ...withoutSummaries(passages).map((passage) => ({
      id: site.url + issuePath(passage.firstSlug ?? passage.slug, passage.anchor),
      title: passage.title || passage.issueTitle,
      url: site.url + issuePath(passage.slug, passage.anchor),
      publishedAt: momentOf({
        publicationDate: passage.publicationDate,
        firstPublishedAt:
          passage.firstPublishedAt && new Date(passage.firstPublishedAt).toISOString(),
      }),
      author: site.name,
      categories: passage.severity ? [passage.severity] : [],
      summaryHtml: paragraphHtml(takeIn(passage)?.text ?? ''),
    })),
    ...news.slice(0, MOST_NEWS).map((item) => ({
      id: `${site.url}/news#${item.id}`,
      title: item.title,
      url: safeUrl(item.sourceUrl) ?? `${site.url}/news`,
      publishedAt: new Date(item.publishedAt),
      author: item.source,
      categories: [item.severity],
      summaryHtml: paragraphHtml(item.summary),
    })),
  ];
}

async function exploitedItems(
  { db, now }: Services,
  entries: SubjectRows['entries'],
  site: SiteIdentity,
): Promise<RssItem[]> {
  const newest = distinctBy(entries, ({ id }) => id)
    .toSorted((a, b) => b.dateAdded.localeCompare(a.dateAdded))
    .slice(0, ITEMS_IN_A_STACK);
  const records = await findRecords(
    db,
    newest.map(({ id }) => id),
  );

  return newest.map(({ id, name, vendor, dateAdded, dueDate }) => {
    const stored = records.get(id);
    const advice = adviceOn({ record: stored?.record ?? null, recordStatus: stored ?? null });
    const due = dueDate ? ` US federal due date: ${formatDay(dueDate, 'long')}.` : '';
    return {
      id: `${site.url}${cvePath(id)}#exploited`,
      title: `${id} is known exploited: ${name}`,
      url: site.url + cvePath(id),
      publishedAt: new Date(Math.min(Date.parse(noonUtc(dateAdded)), +now())),
      author: site.name,
      categories: [id, vendor],
      summaryHtml: paragraphHtml(advice + due),
    };
  });
}

function newestFirst(items: RssItem[]): RssItem[] {
  return items.toSorted((a, b) => +b.publishedAt - +a.publishedAt);
}
