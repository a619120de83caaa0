// What the editor could have read about a story: its articles, or else its excerpts, and its CVE facts.
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { markdownToText } from '../../../document/markdown/render.ts';
import { MB } from '../../../lib/bytes.ts';
import { cleanUrl } from '../../../lib/clean-url.ts';
import { formatProbability } from '../../../lib/text.ts';
import { cvePath, hostOf } from '../../../lib/urls.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { findAllReports } from '../../stories/reports.ts';
import { findRecords } from '../../vulnerabilities/records/store.ts';
import { type Reading, read, type Source } from './compare.ts';
import { daysMeantBy } from './facts.ts';

/** What a block, or a row of the desk, says that it rests on. */
export interface Origin {
  groupId: number | null;
  links: string[];
}

export interface StorySource extends Source {
  /** False where only the feed's excerpt is at hand. */
  isWhole: boolean;
}

/** Every save is checked, and articles are long. By the hash of their text. */
const readings = new LRUCache<string, Reading>({
  maxSize: 4 * MB,
  sizeCalculation: ({ text }) => text.length + 1,
});

/** The sources of each origin, in the same order. */
export async function findSources(db: Database, origins: Origin[]): Promise<StorySource[][]> {
  const links = origins.flatMap((origin) => origin.links.map(cleanUrl));
  const linked = await db
    .selectFrom('feedItems')
    .select(['link', 'groupId'])
    .where('link', '=', anyOf(links))
    .execute();
  const groups = await db
    .selectFrom('groups')
    .leftJoin('groups as survivor', 'survivor.id', 'groups.mergedInto')
    .select(['groups.id', 'groups.mergedInto'])
    .select(
      sql<string | null>`coalesce(survivor.primary_source, groups.primary_source) ->> 'url'`.as(
        'primary',
      ),
    )
    .where('groups.id', '=', anyOf([...origins, ...linked].flatMap(({ groupId }) => groupId ?? [])))
    .execute();

  const stories = await findAllReports(
    db,
    groups.map(({ id, mergedInto }) => mergedInto ?? id),
  );
  const articles = await findReadings(
    db,
    [...stories.values()].flat().map(({ id }) => id),
    [...links, ...groups.flatMap(({ primary }) => primary ?? [])],
  );

  return origins.map((origin) => {
    const own = origin.links.map(cleanUrl);
    const groupIds = [origin, ...linked.filter(({ link }) => link && own.includes(link))].map(
      ({ groupId }) => groupId,
    );
    const ownGroups = groups.filter(({ id }) => groupIds.includes(id));
    const reports = new Set(
      ownGroups.flatMap(({ id, mergedInto }) => stories.get(mergedInto ?? id) ?? []),
    );

    const fromReports = [...reports].flatMap(
      ({ id, source, link, title, content, cves, publishedAt }) => {
        const article = articles.get(id);
        const from = { name: source, url: link };
        const days = daysMeantBy(article?.text ?? content, publishedAt);
        const head = read([title, article ? '' : content, ...days, ...cves].join('\n'));
        return { ...from, ...joined(head, article), isWhole: !!article };
      },
    );

    const pages = new Set([...own, ...ownGroups.flatMap(({ primary }) => primary ?? [])]);
    const fromPages = [...pages].flatMap((url) => {
      const article = articles.get(url);
      return article ? { ...article, name: hostOf(url), url, isWhole: true } : [];
    });
    return [...fromReports, ...fromPages];
  });
}

function joined(head: Reading, body: Reading | undefined): Reading {
  if (!body) return head;

  return {
    text: `${body.text}\n${head.text}`,
    sentences: [...body.sentences, ...head.sentences],
    facts: [...body.facts, ...head.facts],
    words: body.words + head.words,
  };
}

/** By report, or by address for a page that no feed had. */
async function findReadings(
  db: Database,
  reportIds: number[],
  urls: string[],
): Promise<Map<number | string | null, Reading | undefined>> {
  const key = sql<string>`md5(title || markdown)`;
  const articles = await db
    .selectFrom('articles')
    .select(['id', 'reportId', 'url', key.as('key')])
    .where(
      sql<boolean>`(report_id = ${anyOf(reportIds)} or (report_id is null and url = ${anyOf(urls)}))`,
    )
    .where('markdown', '<>', '')
    .execute();

  const found = new Map(articles.map(({ id, key }) => [id, readings.get(key)]));
  const unread = await db
    .selectFrom('articles')
    .select(['id', 'title', 'markdown', key.as('key')])
    .where('id', '=', anyOf(articles.flatMap(({ id }) => (found.get(id) ? [] : id))))
    .execute();
  for (const { id, title, markdown, key } of unread) {
    const reading = read(`${title}\n${markdownToText(markdown)}`);
    readings.set(key, reading);
    found.set(id, reading);
  }

  return new Map(articles.map(({ id, reportId, url }) => [reportId ?? url, found.get(id)]));
}

/** By CVE id: all that its record, CISA's catalogue and EPSS say, as one text. */
export async function findCveSources(db: Database, cveIds: string[]): Promise<Map<string, Source>> {
  const ids = anyOf(cveIds);
  const records = await findRecords(db, cveIds);
  const listings = await db
    .selectFrom('knownExploited')
    .selectAll()
    .where('cveId', '=', ids)
    .execute();
  const scores = await db.selectFrom('epssScores').selectAll().where('cveId', '=', ids).execute();

  return new Map(
    cveIds.flatMap((id) => {
      const listing = listings.find(({ cveId }) => cveId === id);
      const epss = scores.find(({ cveId }) => cveId === id);
      const lines = [
        ...valuesIn(records.get(id)?.record),
        ...(listing ? [listing.name, listing.description, listing.requiredAction] : []),
        listing &&
          `CISA listed it as exploited on ${listing.dateAdded}, with a deadline of ${listing.dueDate ?? 'none'}.`,
        epss && `Its EPSS score is ${formatProbability(epss.score)} (${epss.score.toFixed(2)}).`,
      ].filter(Boolean);

      const source = { name: id, url: cvePath(id), ...read([id, ...lines].join('\n')) };
      return lines.length > 0 ? [[id, source] as const] : [];
    }),
  );
}

function valuesIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(valuesIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}
