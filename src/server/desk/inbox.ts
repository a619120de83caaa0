import { sql } from 'kysely';
import { MAX_NOTE_LENGTH } from '../../contract/beat.ts';
import type { Link, SavedLink } from '../../contract/reading.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { addressKey } from '../../lib/urls.ts';
import { reportOfPage } from '../articles/page-report.ts';
import type { Page } from '../articles/read-page.ts';
import { storePage } from '../articles/store.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { findWaiting } from '../stories/grouping/window.ts';
import { updateStories } from '../stories/update.ts';
import { keepClipping } from './clippings.ts';
import { readGivenPage } from './given-page.ts';

/** Reports that wait to be grouped are grouped with the link: they may be its story. */
const GROUPED_AT_ONCE = 500;

/** Puts an address into the inbox, as a report that a feed has brought or else as a new one. */
export async function saveLink(
  services: Services,
  link: Link,
  read = readGivenPage,
): Promise<SavedLink> {
  const url = withoutPlace(cleanUrl(link.url));
  const page = (await findReportAt(services.db, [url])) ? null : await read(services, url);
  const now = services.now();

  const { reportId } = await updateStories(services, async (trx) => {
    const known = await findReportAt(trx, [url, page?.url ?? url]);
    const reportId = known ?? (await insertReport(trx, page ?? (await read(services, url)), now));
    const { groupId } = await trx
      .updateTable('feedItems')
      .set({ savedAt: now })
      .where('id', '=', reportId)
      .returning('groupId')
      .executeTakeFirstOrThrow();

    const reports = groupId ? [] : await findWaiting(trx, GROUPED_AT_ONCE, reportId);
    return { reportId, reports, storyIds: groupId ? [groupId] : [] };
  });

  const { groupId, title } = await services.db.transaction().execute(async (trx) => {
    const story = await lockStoryOf(trx, reportId);
    await trx
      .updateTable('groups')
      .set({ dismissed: false })
      .where('id', '=', story.groupId)
      .execute();
    if (link.note) await addToNote(trx, story, link.note);
    return story;
  });
  return { groupId, reportId, title, problem: page?.problem ?? null };
}

/** A browser adds the selected words to an address that it shares. */
function withoutPlace(url: string): string {
  return url.replace(/#?:~:text=.*$|#$/, '');
}

/** The ways to write one page's address. A fragment may be a place in it, or an app's route. */
function spellingsOf(url: string): string[] {
  const key = addressKey(url);
  const pages = /#[!/]/.test(key) ? [key] : [key, key.replace(/#.*/, '')];

  return pages
    .flatMap((page) => [page, page.replace(/(?=[?#])|$/, '/')])
    .flatMap((page) => [page, `www.${page}`])
    .flatMap((page) => [`https://${page}`, `http://${page}`])
    .concat(url);
}

async function findReportAt(db: Database, urls: string[]): Promise<number | undefined> {
  const report = await db
    .selectFrom('feedItems')
    .select('id')
    .where('link', '=', anyOf(urls.flatMap(spellingsOf)))
    .orderBy(sql`saved_at is null`)
    .orderBy('publishedAt', 'desc')
    .executeTakeFirst();
  return report?.id;
}

async function insertReport(trx: Database, page: Page, now: Date): Promise<number> {
  // The source that a story rests on belongs to it, however it is worded.
  const story = await trx
    .selectFrom('groups')
    .select('id')
    .where(sql`primary_source ->> 'url'`, '=', anyOf(spellingsOf(page.url)))
    .where('mergedInto', 'is', null)
    .orderBy('latestAt', 'desc')
    .executeTakeFirst();

  const report = reportOfPage(page, now);
  const { id } = await trx
    .insertInto('feedItems')
    .values({ ...report, firstSeenAt: now, lastSeenAt: now, groupId: story?.id })
    .returning('id')
    .executeTakeFirstOrThrow();

  await storePage(trx, { reportId: id, url: page.url }, { ...page, title: report.title }, now);
  return id;
}

function lockStoryOf(trx: Database, reportId: number) {
  return trx
    .selectFrom('groups')
    .innerJoin('feedItems as report', 'report.groupId', 'groups.id')
    .select(['groups.id as groupId', 'note', 'report.title'])
    .where('report.id', '=', reportId)
    .forUpdate('groups')
    .executeTakeFirstOrThrow();
}

async function addToNote(
  trx: Database,
  story: { groupId: number; note: string },
  added: string,
): Promise<void> {
  if (`\n${story.note}\n`.includes(`\n${added}\n`)) return;

  const note = `${story.note}\n${added}`.trim();
  if (note.length > MAX_NOTE_LENGTH) {
    return keepClipping(trx, story.groupId, { text: added, source: 'Your note', url: '' });
  }
  await trx
    .updateTable('groups')
    .set({ note, arranged: true })
    .where('id', '=', story.groupId)
    .execute();
}
