import type { StoryFindings } from '../../../contract/facts.ts';
import type { Services } from '../../platform/services.ts';
import { resolveStories } from '../../stories/editing.ts';
import { findDisagreements } from './disagreements.ts';
import { entriesFor, findRecentEntries } from './related-kev.ts';
import { findSources } from './sources.ts';

const MOST_ENTRIES = 6;

/** What stands beside a story that none of its articles says by itself. */
export async function findFindings(services: Services, storyId: number): Promise<StoryFindings> {
  const { db } = services;
  const [groupId = storyId] = await resolveStories(db, [storyId]);
  const { headlines, excerpt, cves } = await db
    .selectFrom('groups')
    .select(['headlines', 'excerpt', 'cves'])
    .where('id', '=', groupId)
    .executeTakeFirstOrThrow();
  const [sources = []] = await findSources(db, [{ groupId, links: [] }]);

  const recent = await findRecentEntries(services);
  const named = entriesFor(`${headlines}\n${excerpt}`, recent);
  const entries = recent
    .filter((entry) => cves.includes(entry.cveId) || named.includes(entry))
    .map((entry) => ({ ...entry, isReported: cves.includes(entry.cveId) }));

  return {
    disagreements: findDisagreements(sources),
    knownExploited: entries.slice(0, MOST_ENTRIES),
  };
}
