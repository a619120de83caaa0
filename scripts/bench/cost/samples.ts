// What each kind of request and a scheduled run use, measured on the real handlers.

import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, DAY, MINUTE } from '../../../src/lib/dates.ts';
import { appFor } from '../../../src/local/app-for.ts';
import { buildSite } from '../../../src/local/site/build-site.ts';
import { answerForCdn } from '../../../src/netlify/cdn-headers.ts';
import { NEWS_ADDRESSES, runOnSchedule } from '../../../src/netlify/scheduled-run.ts';
import { readDashboard } from '../../../src/server/analytics/dashboard.ts';
import { rollUpAnalytics } from '../../../src/server/analytics/upkeep.ts';
import type { Services } from '../../../src/server/platform/services.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { BROWSER_USER_AGENT } from '../../../tests/support/client.ts';
import { serveOnLoopback } from '../../../tests/support/loopback.ts';
import { addSampleIssues } from '../sample-archive.ts';
import { sampleFeeds } from '../sample-feeds.ts';
import { sampleIssue } from '../sample-issue.ts';
import { PLANTED } from '../search-corpus.ts';
import { type Meter, type Usage, WAIT } from './meter.ts';
import { type PageWeight, sentBytes, weighPage } from './page-weight.ts';
import { type ReadingSamples, sampleReading } from './reading.ts';

export const FEEDS = 100;
export const REPORTS_A_WEEK = 1500;
export const RUN_EVERY = 30 * MINUTE;
const SAMPLED_RUNS = 12;
export const BURST = 5000;
const ISSUES = 26;
/** Of 60 words each. Every report has its article, which is the most that there can be to store. */
const PARAGRAPHS = 12;
const CALLS_A_RUN = 60;

const SUBJECTS = ['microsoft', 'kimsuky'];
const WORDS = Object.values(PLANTED).map(({ text }) => text);
const LOOKUPS = {
  search: WORDS.map((word) => `/api/search?q=${word}`),
  suggestions: WORDS.map((word) => `/api/subjects?q=${word}`),
  reference: [`/cve/${PLANTED.cve.text}`, '/cve', ...SUBJECTS.map((slug) => `/subject/${slug}`)],
  marks: [`/cve/exploited.json?ids=${PLANTED.cve.text}`],
  week: ['/api/week'],
  stackFeed: [`/stack.xml?subjects=${SUBJECTS},fortinet,cisco,okta`],
  filter: ['/api/news?limit=40&severity=high', '/api/news?limit=40&q=ransomware'],
};

export interface Answer extends Usage {
  bytes: number;
  /** Empty where the CDN may not keep it. */
  tags: string[];
}

export interface Run extends Usage {
  purged: string[];
  /** The addresses that it asked the CDN for at its end. */
  asked: string[];
}

export interface Samples {
  pages: Record<'issue' | 'home' | 'news' | 'search' | 'stack', PageWeight>;
  /** By the kind of lookup, or the address of a list of news. */
  answers: Record<string, Answer>;
  tracking: Answer;
  runs: Run[];
  burst: Usage;
  dashboard: Usage;
  snapshot: Usage;
  reading: ReadingSamples;
}

export async function takeSamples(base: Services, meter: Meter, folder: string): Promise<Samples> {
  let time = after(new Date(), -SAMPLED_RUNS * RUN_EVERY);
  base.now = () => time;

  await addSampleIssues(base, ISSUES);
  const site = await buildSite(await takeSnapshot(base, '/portal'), { workFolder: folder });
  base.site.shell = () => readFile(join(site, 'shell.html'), 'utf8');
  const issuePath = `/newsletter/${sampleIssue(ISSUES).slug}`;

  let readers = 0;
  const track = (count: number): Promise<Answer> =>
    measureAnswers(meter, count, (index) => trackingCall(issuePath, index, readers++ >> 1));

  const stopOutlets = await addOutlets(base);
  const runs: Run[] = [];
  try {
    await runScheduledWork(base, Date.now() + 10 * MINUTE);
    while (runs.length < SAMPLED_RUNS) {
      await track(CALLS_A_RUN);
      time = after(time, RUN_EVERY);
      runs.push(await measureRun(meter));
    }
  } finally {
    await stopOutlets();
  }

  const answers: Samples['answers'] = {};
  const lists = NEWS_ADDRESSES.map((address): [string, string[]] => [address, [address]]);
  for (const [kind, addresses] of [...Object.entries(LOOKUPS), ...lists]) {
    const ask = (index: number): Request =>
      new Request(`https://watch.example${addresses[index % addresses.length]}`);
    // The first pass loads the code.
    await measureAnswers(meter, addresses.length, ask);
    answers[kind] = await measureAnswers(meter, addresses.length * 2, ask);
  }

  const reading = await sampleReading(base, meter);
  const tracking = await track(BURST);
  const burst = await meter.measure(1, (services) =>
    rollUpAnalytics(services, Date.now() + MINUTE),
  );
  const { totalPageViews, clickThroughs } = (await readDashboard(base, 'all')).analytics;
  if (totalPageViews + clickThroughs !== readers) {
    throw new Error(`${totalPageViews + clickThroughs} of ${readers} tracking calls were counted.`);
  }

  return {
    pages: {
      issue: weighPage(site, `${issuePath}.html`),
      home: weighPage(site, 'index.html'),
      news: weighPage(site, 'news.html'),
      search: weighPage(site, 'search.html'),
      stack: weighPage(site, 'stack.html'),
    },
    ...{ answers, tracking, runs, burst, reading },
    dashboard: await meter.measure(2, (services) => readDashboard(services, '30')),
    snapshot: await meter.measure(1, (services) => takeSnapshot(services, '/portal')),
  };
}

/** Feeds that show the items published so far. Every other one answers 304 when it has no new one. */
async function addOutlets(base: Services): Promise<() => Promise<unknown>> {
  const documents = sampleFeeds(FEEDS, REPORTS_A_WEEK / FEEDS, 7 * DAY, PARAGRAPHS);
  const isOut = (item: string): boolean =>
    new Date(item.match(/<pubDate>(.*?)</)?.[1] ?? 0) <= base.now();

  const server = await serveOnLoopback(({ url = '', headers }, response) => {
    const index = Number(url.slice(1));
    const body = documents[index]?.replace(/<item>.*?<\/item>/gs, (it) => (isOut(it) ? it : ''));
    const ETag = `"${hash('sha1', body ?? '')}"`;

    if (headers['if-none-match'] === ETag) response.writeHead(304).end();
    else response.writeHead(200, index % 2 ? { ETag } : {}).end(body);
  });

  const feeds = documents.map((_, index) => ({
    name: `Outlet ${index}`,
    url: `${server.url}/${index}`,
    category: 'cybersecurity' as const,
    // A third go to the news by themselves.
    priority: index % 3 ? 5 : 9,
    createdAt: base.now(),
  }));
  await base.db.insertInto('feeds').values(feeds).execute();
  return server.stop;
}

async function measureRun(meter: Meter): Promise<Run> {
  const [purged, asked]: [string[], string[]] = [[], []];
  let waited = WAIT.feeds;

  const usage = await meter.measure(1, (services) =>
    runOnSchedule(
      { ...services, purgeCache: async (tags) => void purged.push(...tags) },
      {
        ask: async (url) => asked.push(url.replace(services.settings.site.url, '')),
        async wait(milliseconds) {
          waited += milliseconds;
        },
      },
    ),
  );
  return { ...usage, ms: usage.ms + waited, purged, asked };
}

async function measureAnswers(
  meter: Meter,
  count: number,
  requestOf: (index: number) => Request,
): Promise<Answer> {
  const bodies: Uint8Array[] = [];
  const tags = new Set<string>();

  const usage = await meter.measure(count, async (services, index) => {
    const request = requestOf(index);
    const app = appFor(new URL(request.url).pathname);
    const answer = app && (await answerForCdn(app, request, { services, clientAddress: '::1' }));
    if (!answer?.ok) throw new Error(`${request.url} answered ${answer?.status}.`);

    bodies.push(await answer.bytes());
    for (const tag of answer.headers.get('Netlify-Cache-Tag')?.split(',') ?? []) tags.add(tag);
  });

  const bytes = bodies.reduce((sum, body) => sum + sentBytes(body), 0) / count;
  return { ...usage, bytes, tags: [...tags] };
}

/** A view, and then a click. */
function trackingCall(path: string, index: number, reader: number): Request {
  const [route, fields] =
    index % 2
      ? ['click-event', { elementType: 'link', targetUrl: 'https://outlet.example/' }]
      : ['page-view', { userAgent: BROWSER_USER_AGENT, referrer: 'https://mail.example/' }];

  return new Request(`https://watch.example/api/analytics/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'User-Agent': BROWSER_USER_AGENT },
    body: JSON.stringify({ ...fields, path, sessionId: `session_${reader}` }),
  });
}
