import { REPORTS_KEPT_DAYS } from '../../contract/feeds.ts';
import { after, DAY } from '../../lib/dates.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { STORY_RULES } from '../platform/rule-versions.ts';
import type { Services } from '../platform/services.ts';
import { attachEdits } from './edits.ts';
import { updateStories } from './update.ts';

const STORIES_AT_ONCE = 300;

/** Brings one batch of stories up to today's rules, the newest first, and returns its size. */
export async function renewOutdatedStories(services: Services): Promise<number> {
  const outdated = await services.db
    .selectFrom('groups')
    .select(['id', 'createdAt', 'mergedInto'])
    // Unlike `<>`, these use the index, and nearly every run finds nothing.
    .where((eb) => eb('rules', '<', STORY_RULES).or('rules', '>', STORY_RULES))
    .orderBy('id', 'desc')
    .limit(STORIES_AT_ONCE)
    .execute();
  if (outdated.length === 0) return 0;

  // An older story may have lost reports to pruning, and would lose their outlets too.
  const wholeSince = after(services.now(), -REPORTS_KEPT_DAYS * DAY);
  const living = outdated.filter(({ mergedInto }) => mergedInto === null);
  const idsOf = (stories: { id: number }[]): number[] => stories.map(({ id }) => id);

  await updateStories(services, async (trx) => {
    await trx
      .updateTable('groups')
      .set({ rules: STORY_RULES })
      .where('id', '=', anyOf(idsOf(outdated)))
      .execute();
    // Earlier releases did not note which report an edit was for.
    await attachEdits(trx, idsOf(living));

    return {
      storyIds: idsOf(living.filter(({ createdAt }) => createdAt > wholeSince)),
      editedIds: idsOf(living.filter(({ createdAt }) => createdAt <= wholeSince)),
    };
  });
  return outdated.length;
}

export async function outdateStories(services: Services): Promise<void> {
  await updateStories(services, async (trx) => {
    await trx.updateTable('groups').set({ rules: '' }).execute();
    return {};
  });
}
