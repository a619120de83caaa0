import { sql } from 'kysely';
import type { DeskRow } from '../../contract/desk.ts';
import type { Database } from '../platform/db/database.ts';
import {
  AUTOMATIC_CATEGORY,
  CATEGORY_REASON,
  HELD_REASON,
  IS_HIDDEN,
} from '../stories/beat/verdicts.ts';
import { readEvidence } from '../stories/rating/evidence.ts';
import { findListings } from '../vulnerabilities/facts.ts';
import { factsOf, findRecordFacts } from '../vulnerabilities/records/store.ts';
import { findCoverage } from './coverage.ts';
import { findEarlier } from './earlier.ts';
import { KEPT } from './kept.ts';
import { findSavedLinks } from './saved.ts';

export interface RankedRow {
  row: DeskRow;
  importance: number;
}

export type Stories = ReturnType<typeof selectStories>;

/** Where the editor has given a story's news item a headline, the desk shows that too. */
export const TITLE = sql<string>`coalesce(edited_title, groups.title)`;

const CHOSEN = 'chosen by you';

export function selectStories(db: Database) {
  return db
    .selectFrom('groups')
    .leftJoin('news', 'news.groupId', 'groups.id')
    .where('mergedInto', 'is', null);
}

export function ranked(stories: Stories): Stories {
  return stories
    .orderBy(sql`${KEPT} is not distinct from 'due'`, 'desc')
    .orderBy('importance', 'desc')
    .orderBy('latestAt', 'desc')
    .orderBy('groups.id');
}

export async function readRows(db: Database, query: Stories): Promise<RankedRow[]> {
  const stories = await query
    .select(['groups.id as groupId', TITLE.as('title'), 'excerpt', 'outlets', 'groups.cves'])
    .select(['groups.publishedAt', 'importance', 'evidence', 'groups.severity', 'reasons'])
    .select([AUTOMATIC_CATEGORY.as('category'), CATEGORY_REASON.as('categoryReason')])
    .select(['chosenSeverity', 'chosenCategory', 'chosenGenre', IS_HIDDEN.as('hidden')])
    .select(
      sql<string | null>`case when chosen_hidden is null then ${HELD_REASON} end`.as('heldBack'),
    )
    .select([KEPT.as('kept'), 'note', 'boostedBy', 'primarySource', 'splitOff'])
    .$narrowType<{ publishedAt: Date }>()
    .execute();

  const coverageOf = await findCoverage(db, stories);
  const earlierOf = await findEarlier(db, stories);
  const savedOf = await findSavedLinks(
    db,
    stories.map(({ groupId }) => groupId),
  );
  const cveIds = stories.flatMap(({ cves }) => cves);
  const listed = await findListings(db, cveIds);
  const records = await findRecordFacts(db, cveIds);

  return stories.map((stored) => {
    const { importance, evidence, chosenSeverity, chosenCategory, chosenGenre, ...story } = stored;
    const { genre, genreReason, priority } = readEvidence(evidence);
    const coverage = coverageOf.get(story.groupId) ?? [];
    const unlisted = (savedOf.get(story.groupId) ?? []).filter(
      (link) => !story.outlets.some(({ name, url }) => name === link.name || url === link.url),
    );
    const outlets = [...story.outlets, ...unlisted];

    const row: DeskRow = {
      ...story,
      followUp: null,
      judged: { severity: story.severity, category: story.category, genre },
      chosen: { severity: chosenSeverity, category: chosenCategory, genre: chosenGenre },
      severity: chosenSeverity ?? story.severity,
      automatic: chosenSeverity === null,
      category: chosenCategory ?? story.category,
      categoryReason: chosenCategory ? CHOSEN : story.categoryReason,
      genre: chosenGenre ?? genre,
      genreReason: chosenGenre ? CHOSEN : genreReason,
      // A research team's blog has advertisements and essays too.
      primarySource: (chosenGenre ?? genre) === 'report' ? story.primarySource : null,
      run: null,
      priority,
      saved: savedOf.has(story.groupId),
      outlets,
      sources: outlets.map(({ name }) => name),
      knownExploited: story.cves.filter((id) => listed.has(id)),
      records: factsOf(story.cves, records),
      coveredIn: coverage.map(({ issueNumber }) => issueNumber),
      coverage,
      earlier: earlierOf.get(story.groupId) ?? [],
      publishedAt: story.publishedAt.toISOString(),
    };
    return { row, importance };
  });
}
