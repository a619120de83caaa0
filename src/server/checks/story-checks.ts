import type { Check } from '../../contract/checks.ts';
import { markdownToText } from '../../document/markdown/render.ts';
import type { StoryBlock } from '../../document/story-block.ts';
import { findCves } from '../../lib/cve.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { findListings } from '../vulnerabilities/facts.ts';
import { placeIn } from './fields.ts';

export async function checkStories(db: Database, stories: StoryBlock[]): Promise<Check[]> {
  const groups = await db
    .selectFrom('groups')
    .select(['id', 'cves'])
    .where('id', '=', anyOf(stories.flatMap(({ groupId }) => groupId ?? [])))
    .execute();
  // A story from the desk is about its sources' CVEs, also once it is rewritten without them.
  const cvesOf = (story: StoryBlock): string[] => [
    ...new Set([
      ...cvesNamedIn(story),
      ...(groups.find(({ id }) => id === story.groupId)?.cves ?? []),
    ]),
  ];

  const listings = await findListings(db, stories.flatMap(cvesOf));

  return stories.flatMap((story, index) => {
    const name = `Story ${index + 1}`;
    const at = (field: keyof StoryBlock): Check['place'] => placeIn(story, field);
    const checks: Check[] = [];

    const shown = { title: story.title, description: markdownToText(story.description) };
    const missing = (['title', 'description'] as const).filter((field) => !shown[field].trim());
    if (missing[0]) {
      checks.push({
        code: 'EMPTY_STORY',
        message: `${name} is empty: it has no ${missing.join(' and no ')}.`,
        place: at(missing[0]),
      });
    }

    const exploited = cvesOf(story).filter((id) => listings.has(id));
    const isRatedLow = story.showRating && ['low', 'medium'].includes(story.severity);
    if (exploited.length > 0 && isRatedLow) {
      const message = `${name} is rated ${story.severity}, but CISA lists ${exploited.join(', ')} as known exploited.`;
      checks.push({ code: 'UNDERRATED_EXPLOITED_CVE', message, place: at('severity') });
    }
    return checks;
  });
}

function cvesNamedIn({ title, description }: StoryBlock): string[] {
  return findCves(`${title}\n${markdownToText(description)}`);
}
