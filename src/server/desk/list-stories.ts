import { sql } from 'kysely';
import type { DeskQuery, DeskRow, StoryReport } from '../../contract/desk.ts';
import type { Category, Severity } from '../../lib/rating.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { resolveStories } from '../stories/editing.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { findReports } from '../stories/reports.ts';
import { findListings } from '../vulnerabilities/facts.ts';
import { listMutedWords } from './choices.ts';
import { findCoverage } from './coverage.ts';
import { inRange } from './range.ts';

export interface RankedRow {
  row: DeskRow;
  importance: number;
  /** Neither an advertisement nor a round-up. */
  isReport: boolean;
}

// Where the editor has edited a story's news item, the desk shows that too.
const TITLE = sql<string>`coalesce(edited_title, groups.title)`;
const SEVERITY = sql<Severity>`coalesce(edited_severity, groups.severity)`;
const CATEGORY = sql<Category>`coalesce(edited_category, groups.category)`;

const SEARCHED = sql<string>`
  concat_ws(' ', edited_title, headlines, excerpt, groups.cves, jsonb_path_query_array(outlets, '$.name'))
`;

/** One page of the desk's stories, the most important first, and how many match in all. */
export async function listStories(
  services: Services,
  query: DeskQuery,
): Promise<{ stories: RankedRow[]; total: number }> {
  const { db } = services;
  const { q = '', severity, category, view, limit, offset } = query;

  let matching = selectGroups(db)
    .where(await inRange(services, query))
    .where('dismissed', '=', view === 'dismissed');

  if (severity) matching = matching.where(SEVERITY, '=', severity);
  if (category) matching = matching.where(CATEGORY, '=', category);
  for (const word of wordsOf(q)) {
    matching = matching.where(sql<boolean>`strpos(lower(${SEARCHED}), lower(${word})) > 0`);
  }
  if (view !== 'dismissed') {
    const muted = await listMutedWords(db);
    const isMuted = muted.length > 0 ? sql`(${TITLE} ~* ${wholeWords(muted)})` : sql`false`;
    matching = matching.where(isMuted, '=', view === 'muted');
  }

  const { total } = await matching
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const page = matching
    .orderBy('importance', 'desc')
    .orderBy('latestAt', 'desc')
    .orderBy('groups.id')
    .limit(limit)
    .offset(offset);

  return { stories: await readRows(db, page), total };
}

export async function findStory(db: Database, groupId: number): Promise<DeskRow | undefined> {
  const [story] = await readRows(db, selectGroups(db).where('groups.id', '=', groupId));
  return story?.row;
}

/** The best source first. */
export async function listReportsOf(db: Database, storyId: number): Promise<StoryReport[]> {
  const [reports = []] = (await findReports(db, await resolveStories(db, [storyId]))).values();

  return reports.map(({ id, title, content, link, source, publishedAt }) => ({
    id,
    title,
    excerpt: excerptOf(content),
    link,
    source,
    publishedAt: publishedAt.toISOString(),
  }));
}

export function wordsOf(filter: string): string[] {
  return filter.split(/\s+/).filter(Boolean);
}

function selectGroups(db: Database) {
  return db
    .selectFrom('groups')
    .leftJoin('news', 'news.groupId', 'groups.id')
    .where('mergedInto', 'is', null);
}

async function readRows(
  db: Database,
  query: ReturnType<typeof selectGroups>,
): Promise<RankedRow[]> {
  const groups = await query
    .select(['groups.id as groupId', 'excerpt', 'reasons', 'outlets', 'groups.cves', 'importance'])
    .select([TITLE.as('title'), SEVERITY.as('severity'), CATEGORY.as('category')])
    .select(['groups.publishedAt', 'categoryReason', 'editedSeverity', 'editedCategory'])
    .select(sql<boolean>`evidence ->> 'genre' = 'report'`.as('isReport'))
    .select(sql<number>`(evidence ->> 'priority')::int`.as('priority'))
    .$narrowType<{ publishedAt: Date }>()
    .execute();

  const coverageOf = await findCoverage(db, groups);
  const listed = await findListings(
    db,
    groups.flatMap(({ cves }) => cves),
  );

  return groups.map(({ importance, isReport, editedSeverity, editedCategory, ...group }) => {
    const coverage = coverageOf.get(group.groupId) ?? [];
    const row: DeskRow = {
      ...group,
      followUp: null,
      automatic: editedSeverity === null,
      categoryReason: editedCategory ? 'chosen by you' : group.categoryReason,
      sources: group.outlets.map(({ name }) => name),
      knownExploited: group.cves.filter((id) => listed.has(id)),
      coveredIn: coverage.map(({ issueNumber }) => issueNumber),
      coverage,
      publishedAt: group.publishedAt.toISOString(),
    };
    return { row, importance, isReport };
  });
}

/** A Postgres pattern for any of the words, or its plural, but not for a word that contains one. */
function wholeWords(words: string[]): string {
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return `(^|\\W)(${escaped.join('|')})s?($|\\W)`;
}
