import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findCves } from '../../src/lib/cve.ts';
import { addressKey } from '../../src/lib/urls.ts';
import { type ArticleBody, NO_BODY } from '../../src/server/articles/article-body.ts';
import { feedArticleOf } from '../../src/server/articles/feed-article.ts';
import { primarySourceOf } from '../../src/server/stories/beat/primary-source.ts';
import type { Report } from '../../src/server/stories/reports.ts';

/** Two outlets' whole articles on one event, and the addresses that count as its primary source. */
export interface Event {
  name: string;
  primary: string[];
  citing: { report: Report; article: ArticleBody }[];
}

type Expected = Record<string, { primary: string[]; articles: Record<string, string> }>;

export async function readEvents(dataFolder: string): Promise<Event[]> {
  const folder = join(dataFolder, 'articles', 'events');
  const expected: Expected = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8'));

  return Promise.all(
    Object.entries(expected).map(async ([name, { primary, articles }]) => {
      const citing = Object.entries(articles).map(async ([file, link], id) => {
        const markup = await readFile(join(folder, name, file), 'utf8');
        const article = feedArticleOf(markup.replace(/^---\n.*?\n---\n/s, ''), link) ?? NO_BODY;
        return { article, report: reportOf(id, link, article, new Date(`${name.slice(0, 7)}-28`)) };
      });
      return { name, primary, citing: await Promise.all(citing) };
    }),
  );
}

/** The files have no headlines, so the words of the address stand in. */
function reportOf(id: number, link: string, { text }: ArticleBody, date: Date): Report {
  const { hostname, pathname } = new URL(link);
  return {
    ...{ id, link, groupId: 1, source: hostname, priority: 5, processed: true, isFromFeed: true },
    title: pathname.replace(/.*\/|\.html$/g, '').replaceAll('-', ' '),
    content: text.slice(0, 600),
    cves: findCves(text),
    feedId: id,
    paidLabel: null,
    publishedAt: date,
    firstSeenAt: date,
  };
}

export function scorePrimarySources(events: Event[]): {
  right: number;
  wrong: number;
  total: number;
} {
  const verdicts = events.map(({ primary, citing }) => {
    const found = primarySourceOf(
      citing.map(({ report }) => report),
      citing,
    );
    return found && primary.map(addressKey).includes(addressKey(found.url));
  });
  const count = (verdict: boolean): number => verdicts.filter((one) => one === verdict).length;
  return { right: count(true), wrong: count(false), total: events.length };
}
