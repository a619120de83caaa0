import type { DeskRow } from '../../contract/desk.ts';
import type { Reading, Source } from '../../contract/reading.ts';
import { renderMarkdown } from '../../document/markdown/render.ts';
import { addressKey } from '../../lib/urls.ts';
import { findArticles, findPages, type StoredArticle } from '../articles/store.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import { resolveStories } from '../stories/editing.ts';
import { findAllReports } from '../stories/reports.ts';
import { listClippings } from './clippings.ts';
import { findStory } from './list-stories.ts';
import { findRead } from './seen.ts';

/** The level of an article's own title in the pane. */
const TITLE_LEVEL = 4;

/** All that the reading pane shows of a story. */
export async function readStory(db: Database, userId: number, storyId: number): Promise<Reading> {
  const [groupId = storyId] = await resolveStories(db, [storyId]);
  const row = await findStory(db, groupId);
  if (!row) throw notFound('Story');

  const reports = (await findAllReports(db, [groupId])).get(groupId) ?? [];
  const reportIds = reports.map(({ id }) => id);
  const articles = await findArticles(db, reportIds);
  const read = await findRead(db, userId, reportIds);

  const primaryKey = row.primarySource && addressKey(row.primarySource.url);
  const sources = reports.map(
    ({ id, source, link, title, content, publishedAt }): Source => ({
      ...shown(articles.get(id), row),
      reportId: id,
      name: source,
      url: link,
      title,
      excerpt: content,
      publishedAt: publishedAt.toISOString(),
      isPrimary: link !== null && addressKey(link) === primaryKey,
      isRead: read.has(id),
    }),
  );

  const primary = sources.find(({ isPrimary }) => isPrimary) ?? (await primaryPageOf(db, row));
  const others = sources.filter((source) => source !== primary);
  return {
    row,
    sources: primary ? [primary, ...others] : others,
    clippings: await listClippings(db, groupId),
  };
}

async function primaryPageOf(db: Database, row: DeskRow): Promise<Source | undefined> {
  if (!row.primarySource) return undefined;

  const { name, url } = row.primarySource;
  const page = (await findPages(db, [url])).get(url);
  return {
    ...shown(page, row),
    reportId: null,
    name,
    url,
    title: page?.title || addressKey(url),
    excerpt: '',
    publishedAt: null,
    isPrimary: true,
    isRead: true,
  };
}

function shown(
  article: StoredArticle | undefined,
  { knownExploited }: DeskRow,
): Pick<Source, 'html' | 'origin' | 'problem'> {
  if (!article?.markdown) return { html: null, origin: null, problem: article?.problem ?? null };

  const html = renderMarkdown(article.markdown, { underHeading: TITLE_LEVEL, knownExploited });
  return { html, origin: article.origin, problem: null };
}
