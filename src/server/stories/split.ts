import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { markArranged, resolveStories } from './editing.ts';
import { attachEdits, enforceOwnEdits, hideAll, nameOf } from './edits.ts';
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
    const staying = reports.filter((report) => !leaving.includes(report));
    await attachEdits(trx, [oldId]);
    await moveReports(trx, leaving, oldId, newId);
    await divideChoices(trx, { oldId, newId, staying, leaving });
    await markArranged(trx, [oldId, newId]);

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
  await noteSplitOff(trx, oldId, links);
}

/** A block that rests on one of these links no longer tells the story, under any id that it had. */
export async function noteSplitOff(trx: Database, storyId: number, links: string[]): Promise<void> {
  await trx
    .updateTable('groups')
    .set({ splitOff: sql`split_off || ${links}::text[]` })
    .where((eb) => eb('id', '=', storyId).or('mergedInto', '=', storyId))
    .execute();
}

/** A block may lead with a primary source that went with another part than the first. */
export async function notePartedSources(
  db: Database,
  [storyId = 0, ...otherIds]: number[],
): Promise<void> {
  const { rows } = await sql<{ url: string }>`
    select primary_source ->> 'url' as url from groups where id = ${anyOf(otherIds)}
    intersect select source_url from stories
    except select primary_source ->> 'url' from groups where id = ${storyId}
    except select link from feed_items where group_id = ${storyId}
  `.execute(db);
  await noteSplitOff(
    db,
    storyId,
    rows.map(({ url }) => url),
  );
}

interface Halves {
  oldId: number;
  newId: number;
  staying: Report[];
  leaving: Report[];
}

/** Each edit goes with its report. What took the story off the desk or the site holds for both halves. */
async function divideChoices(trx: Database, halves: Halves): Promise<void> {
  const { oldId, newId, staying, leaving } = halves;
  const { dismissed, hidden } = await trx
    .selectFrom('groups')
    .select(['dismissed', sql<boolean>`chosen_hidden is true`.as('hidden')])
    .where('id', '=', oldId)
    .executeTakeFirstOrThrow();
  const gone = [...new Set(leaving.map(nameOf)).difference(new Set(staying.map(nameOf)))];

  await trx
    .updateTable('storyEdits')
    .set({ groupId: newId })
    .where('groupId', '=', oldId)
    .where('writtenFor', '=', anyOf(gone))
    .execute();
  // The news item goes with the report that it shows.
  await trx
    .updateTable('news')
    .set({ groupId: newId })
    .where('groupId', '=', oldId)
    .where(sql`coalesce(source_url, auto_title)`, '=', anyOf(gone))
    .execute();
  await enforceOwnEdits(trx, [oldId, newId], oldId);

  if (hidden) await hideAll(trx, [oldId, newId]);
  await trx.updateTable('groups').set({ dismissed }).where('id', '=', newId).execute();
}
