import { hash } from 'node:crypto';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import { inBatches } from '../../lib/lists.ts';
import { issuePath } from '../../lib/urls.ts';
import { BATCH_SIZE, rollUpEvents } from '../../server/analytics/roll-up.ts';
import type { TrackedEvent } from '../../server/analytics/tables.ts';
import type { Services } from '../../server/platform/services.ts';

/** The share of an issue's readers who come on its first day, its second, and so on. */
const FADING = [0.4, 0.24, 0.12, 0.08, 0.05, 0.05, 0.06];

const REFERRERS = [null, null, 'mail.example', 'social.example', 'search.example', 'forum.example'];
const OTHER_PAGES = ['/', '/news', '/archive', '/cve'];

interface ReadIssue {
  path: string;
  publishedAt: Date;
  /** As an event names them. */
  stories: string[];
}

/** Invented readers, a few more each week, so that the charts have something to show. */
export async function seedTraffic({ db, now }: Services): Promise<void> {
  for (const table of [
    'analyticsEvents',
    'analyticsVisitors',
    'analyticsDays',
    'analyticsCounts',
  ] as const) {
    await db.deleteFrom(table).execute();
  }

  const issues = await db
    .selectFrom('newsletters')
    .select(['id', 'slug', 'publicationDate'])
    .where('status', '=', 'published')
    .orderBy('publicationDate')
    .execute();
  const passages = await db
    .selectFrom('passages')
    .select(['newsletterId', 'anchor', 'kind', 'links'])
    .orderBy('position')
    .execute();

  const events = issues
    .flatMap(({ id, slug, publicationDate }, week) => {
      const stories = passages
        .filter(({ newsletterId, anchor }) => newsletterId === id && anchor)
        .filter(({ kind, links }) => links.length > 0 || kind === 'sponsor')
        .map(({ anchor }) => `${id}#${anchor}`);
      const issue = { path: issuePath(slug), publishedAt: new Date(publicationDate), stories };
      return weekOf(issue, 90 + 12 * week + 40 * chance(slug));
    })
    .filter(({ at }) => at < now())
    .sort((a, b) => +a.at - +b.at);

  for (const batch of inBatches(events, BATCH_SIZE)) {
    await db.insertInto('analyticsEvents').values(batch).execute();
  }
  await rollUpEvents(db, Number.POSITIVE_INFINITY);
}

function weekOf(issue: ReadIssue, readers: number): TrackedEvent[] {
  return FADING.flatMap((share, day) =>
    Array.from({ length: share * readers }, (_, reader) => {
      const visitor = `${issue.path} ${day} ${reader}`;
      return visitOf(issue, visitor, after(issue.publishedAt, (day + chance(visitor)) * DAY));
    }).flat(),
  );
}

function visitOf({ path, stories }: ReadIssue, visitor: string, at: Date): TrackedEvent[] {
  const blank = { visitor, page: null, referrer: null, story: null, subscribe: null };
  const later = { ...blank, at: after(at, 2 * MINUTE) };
  const next = chance(`next ${visitor}`);

  // The first of a list is picked most often.
  const pick = <T>(list: T[]): T | null =>
    list[Math.floor(chance(`${list} ${visitor}`) ** 1.6 * list.length)] ?? null;

  const visit: TrackedEvent[] = [
    { ...blank, at, kind: 'view', page: path, referrer: pick(REFERRERS) },
  ];
  if (next < 0.35) visit.push({ ...later, kind: 'link', story: pick(stories) });
  else if (next < 0.6) visit.push({ ...later, kind: 'view', page: pick(OTHER_PAGES) });
  else if (next < 0.63) visit.push({ ...later, kind: 'link', subscribe: path });
  return visit;
}

/** From 0 to 1, and the same in every demo. */
function chance(seed: string): number {
  return hash('sha256', seed, 'buffer').readUInt32BE() / 2 ** 32;
}
