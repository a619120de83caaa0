import { findCves } from '../../lib/cve.ts';
import { after, DAY, HOUR, MINUTE, utcDay } from '../../lib/dates.ts';
import type { Services } from '../../server/platform/services.ts';
import { groupWaitingReports } from '../../server/stories/waiting-reports.ts';
import { SAMPLE_EXPLOITED, SAMPLE_REPORTS } from './news.ts';
import { OUTLETS, type OutletKey, reportUrl } from './sample.ts';
import { insertArticles, seedPages } from './seed-articles.ts';
import { seedRecords } from './seed-records.ts';

/** Stores the reports as a fetch would, and lets the real rules group, rate and promote them. */
export async function seedNews(services: Services): Promise<void> {
  await insertExploited(services);
  await seedRecords(services);
  for (const outlet of Object.keys(OUTLETS) as OutletKey[]) {
    await services.db.transaction().execute((db) => insertFeed({ ...services, db }, outlet));
  }
  await groupWaitingReports(services, Date.now() + MINUTE);
  await seedPages(services);
}

async function insertFeed(services: Services, outlet: OutletKey): Promise<void> {
  const { db, now } = services;
  const { name, host } = OUTLETS[outlet];

  const feed = await db
    .insertInto('feeds')
    .values({
      name,
      url: `https://${host}/feed.xml`,
      category: 'cybersecurity',
      priority: 8,
      // There is nothing to fetch at that address.
      active: false,
      lastFetched: now(),
      createdAt: now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!feed) return;

  const items = SAMPLE_REPORTS.filter(([reporter]) => reporter === outlet).map(
    ([, hoursAgo, title, content]) => ({
      feedId: feed.id,
      title,
      link: reportUrl(outlet, title),
      content,
      cves: findCves(`${title} ${content}`),
      publishedAt: after(now(), -hoursAgo * HOUR),
      firstSeenAt: now(),
      lastSeenAt: now(),
    }),
  );
  const inserted = db.insertInto('feedItems').values(items).returning(['id', 'title', 'link']);
  await insertArticles(services, await inserted.execute());
}

async function insertExploited({ db, now }: Services): Promise<void> {
  const rows = SAMPLE_EXPLOITED.map(({ flaw, daysAgo, ...entry }) => ({
    ...entry,
    name: `${entry.vendor} ${entry.product} ${flaw} (fictional)`,
    description: 'An invented entry for the demo. It is not in CISA’s catalogue.',
    requiredAction: 'None: the product does not exist.',
    dateAdded: utcDay(after(now(), -daysAgo * DAY)),
    dueDate: utcDay(after(now(), (21 - daysAgo) * DAY)),
  }));
  await db
    .insertInto('knownExploited')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
