// The week as /stack shows it, before a reader's watchlist narrows it down.
import { sql } from 'kysely';
import { CVE_NOTICE } from '../../contract/cve-record.ts';
import type { ExploitedFlaw, Week, WeeksTake } from '../../contract/stack.ts';
import { TAKEAWAYS_ANCHOR } from '../../document/blocks/templates.ts';
import { findCves } from '../../lib/cve.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { adviceOn } from '../../ui/cve/advice.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { listWeeksNews } from '../stories/news/public-news.ts';
import { withAliases } from '../subjects/directory.ts';
import { findPassageSubjects } from '../subjects/mentions.ts';
import { loadDirectory } from '../subjects/store.ts';
import { findRecords } from '../vulnerabilities/records/store.ts';
import { subjectsOfFlaw } from './flaw-subjects.ts';
import { takeOf, withTakes } from './takes.ts';

const DAYS = 7;
const MOST_NEWS = 1000;
const MOST_TAKES = 200;
const MOST_FLAWS = 300;

export async function readWeek({ db, now }: Services): Promise<Week> {
  const news = await withTakes(db, await listWeeksNews(db, MOST_NEWS));
  const takes = await listTakes(db);

  const named = [
    ...news.flatMap(({ cves }) => cves.map(({ id }) => id)),
    ...takes.flatMap(({ title, story }) => findCves(`${title}\n${story}`)),
  ];
  return { exploited: await listExploited(db, now(), named), takes, news, notice: CVE_NOTICE };
}

/** Of the latest issue and those of the days before it, so that a late issue leaves no gap. */
async function listTakes(db: Database): Promise<WeeksTake[]> {
  const passages = await db
    .selectFrom('passages')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select([
      'passages.id',
      'slug',
      'issueNumber',
      'publicationDate',
      'anchor',
      'passages.title',
      'passages.kind',
      'comment',
    ])
    .select(sql<string>`left(text, 8000)`.as('text'))
    .where('status', '=', 'published')
    .where(sql<boolean>`publication_date > (
      select max(publication_date) - ${DAYS}::int from newsletters where status = 'published'
    )`)
    .where(sql<boolean>`coalesce(passages.kind, '') not in ('kev', 'sponsor') and text <> ''`)
    .where('anchor', '<>', TAKEAWAYS_ANCHOR)
    // An issue's summary only announces its stories, unless it is all one text.
    .where(sql<boolean>`(anchor <> '' or not exists (
      select from passages as story where story.newsletter_id = newsletters.id and story.anchor <> ''
    ))`)
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .orderBy('position')
    .limit(MOST_TAKES)
    .execute();
  const subjects = await findPassageSubjects(
    db,
    passages.map(({ id }) => id),
  );

  return passages.map((passage) => ({
    ...takeOf(passage),
    publishedOn: passage.publicationDate,
    story: passage.text,
    isSection: passage.kind !== 'story',
    subjects: subjects.get(passage.id) ?? [],
  }));
}

async function listExploited(db: Database, now: Date, named: string[]): Promise<ExploitedFlaw[]> {
  const entries = await db
    .selectFrom('knownExploited')
    .select(['cveId as id', 'vendor', 'product', 'name', 'dateAdded', 'dueDate', 'ransomwareUse'])
    .select('description')
    .where((eb) =>
      eb.or([
        eb('dateAdded', '>=', utcDay(after(now, -DAYS * DAY))),
        eb('dueDate', '>=', utcDay(now)),
        eb('cveId', '=', anyOf([...new Set(named)])),
      ]),
    )
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId', 'desc')
    .limit(MOST_FLAWS)
    .execute();

  const directory = await loadDirectory(db);
  const records = await findRecords(
    db,
    entries.map(({ id }) => id),
  );

  return entries.map(({ description, ...entry }) => {
    const stored = records.get(entry.id);
    const record = stored?.record ?? null;
    return {
      ...entry,
      advice: adviceOn({ record, recordStatus: stored ?? null }),
      subjects: subjectsOfFlaw(directory, { ...entry, description }, record).map(withAliases),
    };
  });
}
