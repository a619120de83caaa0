import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { markArranged, resolveStories } from './editing.ts';
import { createStories } from './grouping/group-reports.ts';
import { findAllReports, type Report } from './reports.ts';
import { updateStories } from './update.ts';

/** The reports become a story of their own. Returns its id. */
export async function splitStory(
  services: Services,
  storyId: number,
  reportIds: number[],
): Promise<number> {
  const { newId } = await updateStories(services, async (trx) => {
    const [oldId = storyId] = await resolveStories(trx, [storyId]);
    const reports = (await findAllReports(trx, [oldId])).get(oldId) ?? [];
    const leaving = reports.filter(({ id }) => reportIds.includes(id));

    if (leaving.length !== new Set(reportIds).size) {
      throw invalid('itemIds: must all be items of this story.');
    }
    if (leaving.length === reports.length) {
      throw invalid('itemIds: at least one item must stay in the story.');
    }

    const [newId = 0] = await createStories(trx, 1, services.now());
    await moveReports(trx, leaving, oldId, newId);
    await markArranged(trx, [oldId, newId]);

    // The editor's words and corrections were about the report that the story showed.
    const lead = reports.find(({ processed }) => processed) ?? reports[0];
    if (lead && leaving.includes(lead)) await moveChoices(trx, oldId, newId);
    await hideAlike(trx, oldId, newId);

    return { storyIds: [oldId, newId], newId };
  });
  return newId;
}

async function moveReports(
  trx: Database,
  reports: Report[],
  oldId: number,
  newId: number,
): Promise<void> {
  const links = reports.flatMap(({ link }) => link ?? []);

  await trx
    .updateTable('feedItems')
    .set({ groupId: newId })
    .where('id', '=', anyOf(reports.map(({ id }) => id)))
    .execute();
  await trx
    .updateTable('formerReports')
    .set({ groupId: newId })
    .where('link', '=', anyOf(links))
    .execute();
  await trx
    .updateTable('groups')
    .set({ splitOff: sql`split_off || ${links}::text[]` })
    .where('id', '=', oldId)
    .execute();
}

/** The new story has none, so the two swap theirs. */
async function moveChoices(trx: Database, oldId: number, newId: number): Promise<void> {
  await trx.updateTable('news').set({ groupId: newId }).where('groupId', '=', oldId).execute();
  await sql`
    update groups
    set chosen_severity = other.chosen_severity, chosen_category = other.chosen_category,
        chosen_genre = other.chosen_genre, chosen_hidden = other.chosen_hidden,
        kept_at = other.kept_at, note = other.note
    from groups as other
    where (groups.id, other.id) in ((${oldId}, ${newId}), (${newId}, ${oldId}))
  `.execute(trx);
}

/** A split must not make public what was hidden. */
async function hideAlike(trx: Database, oldId: number, newId: number): Promise<void> {
  await sql`
    update groups set chosen_hidden = true
    where id in (${oldId}, ${newId})
      and exists (select from groups where id in (${oldId}, ${newId}) and chosen_hidden)
  `.execute(trx);
}
