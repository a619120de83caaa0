// A month of readers, minute by minute. Each request uses what its sample did.

import { DAY, HOUR, MINUTE } from '../../../src/lib/dates.ts';
import { NEWS_ADDRESSES } from '../../../src/netlify/scheduled-run.ts';
import type { PageWeight } from './page-weight.ts';
import { Platform } from './platform.ts';
import { BURST, RUN_EVERY, type Samples } from './samples.ts';

export const DAYS = 30;
export const DEPLOYS = 8;

/** Assumed. Each reader opens the week's issue, and then does these with such a chance. */
const HABITS = {
  /** Has none of the site's scripts and styles in the browser's cache. */
  isNew: 0.5,
  reachesForTheme: 0.1,
  clicksALink: 0.5,
  opensHome: 0.15,
  opensNews: 0.05,
  filtersNews: 0.01,
  searches: 0.02,
  opensReference: 0.05,
  opensStack: 0.02,
};

/** The share of a week's readers on each day from the issue's, and on each quarter of a day. */
const BY_DAY = [0.45, 0.2, 0.1, 0.07, 0.05, 0.05, 0.08];
const BY_QUARTER = [0.1, 0.3, 0.4, 0.2];

/** Whatever the number of readers. */
const A_DAY = { crawledReferences: 30, newsFeedPolls: 200 };
/** Feeds of different stacks or subjects, each of which a feed reader asks for once an hour. */
const STACK_FEEDS = 5;
/** Six of those requests ask what has changed in the draft. */
const EDITOR = { hoursOnWorkdays: 1, requestsAMinute: 10 };

/** Four in five readers of a CVE or subject page open one of those that the issue links to. */
const LINKED_REFERENCES = 30;

export interface Scenario {
  readersAWeek: number;
  tracking?: boolean;
  /** Whether a scheduled run asks for the lists of news. */
  refills?: boolean;
  crawledADay?: number;
  newShare?: number;
  stackFeeds?: number;
}

export function replayMonth(samples: Samples, scenario: Scenario): Platform {
  const { readersAWeek, tracking = true, refills = true, stackFeeds = STACK_FEEDS } = scenario;
  const { crawledADay = A_DAY.crawledReferences, newShare = HABITS.isNew } = scenario;
  const [homeList = '', ...others] = NEWS_ADDRESSES;
  const newsLists = others.filter((address) => address.startsWith('/api/'));
  const platform = new Platform();

  let seed = 1;
  function random(): number {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  }
  const does = (habit: keyof typeof HABITS): boolean => random() < HABITS[habit];

  function times(expected: number, act: () => void): void {
    for (let count = Math.floor(expected + random()); count > 0; count--) act();
  }

  function ask(kind: string, address = kind): number {
    const answer = samples.answers[kind];
    if (!answer) throw new Error(`There is no sample of ${kind}.`);
    return platform.ask(address, answer);
  }
  const askAnew = (kind: string): number => ask(kind, `${kind} ${random()}`);

  function track(): void {
    if (!tracking) return;
    platform.ask('tracking', samples.tracking);
    // Its share of a later scheduled run.
    platform.functionMs += samples.burst.ms / BURST;
    platform.egress += samples.burst.egress / BURST;
  }

  function visit(): void {
    const loaded = random() < newShare ? new Set<string>() : undefined;

    function open({ html, assets }: PageWeight): void {
      platform.send(html);
      track();
      if (!loaded) return;

      for (const [file, bytes] of assets) {
        if (!loaded.has(file)) platform.send(bytes);
        loaded.add(file);
      }
    }

    /** A link within the site is a click too. */
    function goTo(page: PageWeight): void {
      track();
      open(page);
    }

    const { issue } = samples.pages;
    open(does('reachesForTheme') ? { ...issue, assets: issue.withToggle } : issue);
    ask('marks');
    if (does('clicksALink')) track();

    if (does('opensHome')) {
      goTo(samples.pages.home);
      ask(homeList);
    }
    if (does('opensNews')) {
      goTo(samples.pages.news);
      for (const address of newsLists) ask(address);
    }
    if (does('filtersNews')) askAnew('filter');
    if (does('searches')) {
      goTo(samples.pages.search);
      times(2, () => askAnew('search') + askAnew('suggestions'));
    }
    if (does('opensStack')) {
      goTo(samples.pages.stack);
      ask('week');
    }
    if (does('opensReference')) {
      times(2, track);
      if (random() < 0.8) ask('reference', `linked ${Math.floor(random() * LINKED_REFERENCES)}`);
      else askAnew('reference');
    }
  }

  function runScheduled(number: number): void {
    const run = samples.runs[number % samples.runs.length];
    if (!run) return;

    platform.invoke(run);
    platform.purge(run.purged);
    // The run is billed while it waits for them.
    const waited = refills ? Math.max(0, ...run.asked.map((address) => ask(address))) : 0;
    platform.functionMs += waited;
  }

  for (let now = 0; now < DAYS * DAY; now += MINUTE) {
    platform.now = now;
    // Starting a day after an issue, the month has 4.3 weeks' readers.
    const [weekday, hour] = [(Math.floor(now / DAY) + 1) % 7, (now % DAY) / HOUR];

    if (now % RUN_EVERY === 0) runScheduled(now / RUN_EVERY);
    if (now % ((DAYS * DAY) / DEPLOYS) === 0) {
      platform.invoke(samples.snapshot);
      platform.purge();
    }
    if (weekday < 5 && hour >= 8 && hour < 8 + EDITOR.hoursOnWorkdays) {
      times(EDITOR.requestsAMinute, () => askAnew('filter'));
      if (now % HOUR === 0) platform.invoke(samples.dashboard);
    }

    const share = (BY_DAY[weekday] ?? 0) * (BY_QUARTER[Math.floor(hour / 6)] ?? 0);
    times((readersAWeek * share) / 360, visit);
    times(crawledADay / 1440, () => askAnew('reference'));
    times(A_DAY.newsFeedPolls / 1440, () => ask('/news.xml'));
    times(stackFeeds / 60, () => ask('stackFeed', `stack ${Math.floor(random() * stackFeeds)}`));
  }
  return platform;
}
