// The way of a change to the subjects, from the directory to the issues and news that name them.

import type { Place, SubjectChanged } from '../../contract/subjects.ts';
import { lockIssueRow } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { indexIssues } from '../search/index-issue.ts';
import { findNaming } from '../search/naming.ts';
import { noteSiteChange } from '../site/rebuilds.ts';
import { updateStories } from '../stories/update.ts';
import { Directory, linkTo, type Subject } from '../subjects/directory.ts';
import type { Edited } from '../subjects/editing.ts';
import type { Listing } from '../subjects/listings.ts';
import { loadDirectory, storeSubjects } from '../subjects/store.ts';
import { reindexOutdated } from './reindex.ts';

/** How long the editor waits for the texts to be read again. The scheduled work does the rest. */
const PATIENCE_MS = 10_000;

/** Makes subjects of the vendors and products that KEV or CVE records name. Known ones cost little. */
export async function learnSubjects(
  services: Services,
  listings: Listing[],
  source: 'kev' | 'cve',
  deadline: number,
): Promise<void> {
  const { addListings } = await import('../subjects/listings.ts');

  const { isNamed } = await changeSubjects(services, (directory) =>
    addListings(new Directory(directory.all), listings, source),
  );
  if (isNamed && Date.now() < deadline) await reindexOutdated(services, deadline);
}

export async function editSubjects(
  services: Services,
  edit: (directory: Directory) => Edited,
): Promise<SubjectChanged> {
  const { subjects, isNamed } = await changeSubjects(services, edit, { renames: true });

  const deadline = Date.now() + PATIENCE_MS;
  if (isNamed) await reindexOutdated(services, deadline);
  return { ...linkTo(subjects[0]), isApplied: Date.now() < deadline };
}

/** Strikes a subject from a news item or a part of an issue for good, or lets it back in. */
export async function judgeMention(
  services: Services,
  slug: string,
  place: Place,
  wrong: boolean,
): Promise<void> {
  const { markMention } = await import('../subjects/editing.ts');

  await updateStories(services, async (trx) => {
    await markMention(trx, await loadDirectory(trx), slug, place, wrong);
    if ('newsId' in place) {
      const items = await trx
        .selectFrom('news')
        .select('groupId')
        .where('id', '=', place.newsId)
        .execute();
      return { editedIds: items.map(({ groupId }) => groupId) };
    }

    await lockIssueRow(trx, place.newsletterId);
    await indexIssues(trx, [place.newsletterId]);
    await noteSiteChange(trx);
    return {};
  });
  await services.purgeCache(['issues']);
}

/** Stores the subjects, and marks the texts that may name them as outdated. */
async function changeSubjects<Changed extends Subject[]>(
  services: Services,
  change: (directory: Directory) => Changed,
  { renames = false } = {},
): Promise<{ subjects: Changed; isNamed: boolean }> {
  const outcome = await updateStories(services, async (trx) => {
    await lockUntilCommit(trx, 'subjects');
    const subjects = change(await loadDirectory(trx));
    if (subjects.length === 0) return { subjects, isNamed: false, editedIds: [] };

    await storeSubjects(trx, subjects);
    // Built issue pages show a subject's name.
    if (renames && (await isInAnIssue(trx, subjects))) await noteSiteChange(trx);
    return { subjects, isNamed: await outdateNaming(trx, subjects), editedIds: [] };
  });

  if (outcome.subjects.length > 0) await services.purgeCache(['issues', 'news']);
  return outcome;
}

async function outdateNaming(trx: Database, subjects: Subject[]): Promise<boolean> {
  const { storyIds, newsletterIds } = await findNaming(trx, subjects);

  await trx.updateTable('groups').set({ rules: '' }).where('id', '=', anyOf(storyIds)).execute();
  await trx
    .updateTable('newsletters')
    .set({ rules: '' })
    .where('id', '=', anyOf(newsletterIds))
    .execute();
  return storyIds.length + newsletterIds.length > 0;
}

async function isInAnIssue(trx: Database, subjects: Subject[]): Promise<boolean> {
  const slugs = subjects.map(({ slug }) => slug);
  const mention = trx
    .selectFrom('passageSubjects')
    .select('subject')
    .where('subject', '=', anyOf(slugs));
  return (await mention.limit(1).executeTakeFirst()) !== undefined;
}
