import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { TOTAL_HEADER } from '../../src/contract/headers.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { addWeek } from './desk.ts';
import { median, millisecondsOf } from './measure.ts';
import { type Portal, withPortal } from './portal.ts';
import { PLANTED } from './search-corpus.ts';

const PARAGRAPHS = 12;
const ROUNDS = 7;
const STORIES_READ = 40;
/** Long enough to see what a story is about. */
const GLANCE_MS = 700;

const PARAGRAPH = `<p>${'Attackers reached the gateway before the patch did, and stayed. '.repeat(6)}</p>`;

const HARD_PAGES: Record<string, RequestListener> = {
  'baseline, an ordinary page': (_, response) => response.end(PARAGRAPH.repeat(20)),
  '5 MB': (_, response) => response.end(PARAGRAPH.repeat(13_500)),
  '3.9 MB of prose': (_, response) => response.end(PARAGRAPH.repeat(10_000)),
  '19,000 elements': (_, response) =>
    response.end('<div><p>A word, or two.</p></div>'.repeat(9500)),
  'nested 100,000 deep': (_, response) => response.end('<div>'.repeat(100_000)),
  'never ending, fast': (_, response) => {
    const more = (): boolean => response.write(PARAGRAPH.repeat(100), (error) => error || more());
    more();
  },
  'never ending, dripping': (_, response) => {
    const timer = setInterval(() => response.write(PARAGRAPH), 200);
    response.on('close', () => clearInterval(timer));
  },
};

/** The desk as a reader: its script, the next story, the text filter, and pages that misbehave. */
export function run(): Promise<void> {
  return withPortal(async (portal) => {
    await addWeek(portal.host.services, PARAGRAPHS);
    console.log(`Reading: 5,000 whole articles of ${PARAGRAPHS * 60} words, embedded database`);

    await measureScript(portal);
    await measureNextStory(portal);
    await measureFilter(portal, 300);
    await measureHardPages(portal);

    await addEarlierWeeks(portal.host.services.db);
    console.log('  With 50,000 reports, of which the last 30 days’ have articles');
    await measureFilter(portal, 500);
  });
}

async function measureScript({ page, host }: Portal): Promise<void> {
  await page.goto(`${host.portalUrl}?tab=desk`);
  await page.locator('li[data-key] h3').first().click();
  await page.locator('[data-source]').first().waitFor();

  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    bytes += gzipSync(await (await fetch(file)).bytes()).length;
  }
  console.log(`  script, gzipped, with a story open: ${(bytes / 1000).toFixed(0)} KB (goal 250)`);
}

async function measureNextStory({ page }: Portal): Promise<void> {
  // A message that is posted in a frame's callback arrives when that frame has been painted.
  const timeOf = (key: string, isDone: string): Promise<number> =>
    Promise.all([
      page.evaluate<number>(`new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
        const text = () => document.querySelector('div[data-source]');
        const before = text();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        const look = () => (${isDone} ? port2.postMessage(null) : requestAnimationFrame(look));
        requestAnimationFrame(look);
      }, { capture: true, once: true }))`),
      page.waitForTimeout(GLANCE_MS).then(() => page.keyboard.press(key)),
    ]).then(([time]) => time);

  for (const [name, key, isDone, count] of [
    ['baseline, a key that does nothing', 'z', 'true', STORIES_READ / 2],
    [
      'j, until the next article is painted (goal: p95 100)',
      'j',
      'text() && text() !== before',
      STORIES_READ,
    ],
  ] as const) {
    const times: number[] = [];
    while (times.length < count) times.push(await timeOf(key, isDone));

    const p95 = times.toSorted((a, b) => a - b)[Math.ceil(count * 0.95) - 1];
    console.log(`  ${name}: median ${median(times).toFixed(0)} ms, p95 ${p95?.toFixed(0)} ms`);
  }
  await page.goto('about:blank');
}

async function measureFilter({ admin }: Portal, goal: number): Promise<void> {
  const { rare, common, uncommon, commonSubject } = PLANTED;
  const filters = {
    'baseline, no filter': '',
    'a rare word': rare.text,
    'a common word': common.text,
    'two words': `${common.text} ${uncommon.text}`,
    'a vendor, with its products': commonSubject.text,
  };

  for (const [name, q] of Object.entries(filters)) {
    const ask = () => admin.get(`/api/admin/desk?limit=50&from=1970-01-01&q=${q}`);
    const found = Number((await ask()).headers.get(TOTAL_HEADER));
    if (!found) throw new Error(`The filter found nothing for “${q}”.`);

    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await millisecondsOf(ask));
    console.log(
      `  ${name}: ${found} stories, median ${median(times).toFixed(0)} ms${q && ` (goal ${goal})`}`,
    );
  }
}

async function measureHardPages({ admin }: Portal): Promise<void> {
  for (const [name, listener] of Object.entries(HARD_PAGES)) {
    const site = await serveOnLoopback(listener);
    let outcome = '';
    const fetching = millisecondsOf(async () => {
      outcome = (await admin.post('/api/admin/articles', { url: site.url })).body.code ?? 'read';
    });

    let longestWait = 0;
    while (!outcome) {
      const wait = await millisecondsOf(() => admin.get('/api/admin/desk/status'));
      longestWait = Math.max(longestWait, wait);
    }
    console.log(
      `  page, ${name}: ${outcome} in ${(await fetching).toFixed(0)} ms; others waited up to ${longestWait.toFixed(0)} ms`,
    );
    await site.stop();
  }
}

/** Nine copies of the week, each ten days before the last. Fetching them would take minutes. */
async function addEarlierWeeks(db: Database): Promise<void> {
  const copies = sql`
    (select n * 100000 as shift, n * interval '10 days' as age from generate_series(1, 9) as n) as copy
  `;

  await sql`
    insert into groups (
      id, title, excerpt, headlines, outlets, cves, evidence, severity, reasons, category,
      importance, published_at, latest_at, arrived_at, created_at, merged_into, rules
    )
    select id + shift, title, excerpt, headlines, outlets, cves, evidence, severity, reasons, category,
      importance, published_at - age, latest_at - age, arrived_at - age, created_at, merged_into, rules
    from groups, ${copies}
  `.execute(db);
  await sql`
    insert into feed_items
      (id, feed_id, title, link, content, published_at, first_seen_at, last_seen_at, digested, group_id)
    select id + shift, feed_id, title, link, content, published_at - age, first_seen_at - age,
      last_seen_at, true, group_id + shift
    from feed_items, ${copies}
  `.execute(db);
  await sql`
    with copied as (
      insert into articles (report_id, origin, title, markdown, links, stored_at)
      select report_id + shift, origin, title, markdown, links, stored_at
      from articles, ${copies} where age < '30 days' and report_id is not null
    )
    insert into article_words
    select report_id + shift, words from article_words, ${copies} where age < '30 days'
  `.execute(db);
  await sql`vacuum analyze`.execute(db);
}
