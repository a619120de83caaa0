import type { SearchResult, Segment } from '../../contract/search.ts';
import { truncate } from '../../lib/text.ts';
import { issuePath, safeUrl } from '../../lib/urls.ts';
import { FACT_SEPARATOR, newsFacts, passageFacts } from './facts.ts';
import type { Hit, IssueHit, NewsHit } from './find-hits.ts';
import { passageOf, segmentsOf } from './highlight.ts';
import type { Marker } from './marks.ts';

const SUMMARY_LENGTH = 300;

type Highlights = Pick<SearchResult, 'highlightedTitle' | 'passage'>;

export function toResult(hit: Hit, findMarks: Marker, nearMatch: boolean): SearchResult {
  return hit.contentType === 'news_item'
    ? newsResult(hit, findMarks, nearMatch)
    : issueResult(hit, findMarks, nearMatch);
}

function newsResult(hit: NewsHit, findMarks: Marker, nearMatch: boolean): SearchResult {
  const { id, title, summary, severity, category, source, url } = hit.found;

  return {
    id,
    contentType: hit.contentType,
    title,
    summary,
    severity,
    category,
    publishedAt: hit.publishedAt.toISOString(),
    url: safeUrl(url) ?? '/news',
    source,
    nearMatch,
    ...highlight(findMarks, title, summary, () => newsFacts(hit.found)),
  };
}

function issueResult(hit: IssueHit, findMarks: Marker, nearMatch: boolean): SearchResult {
  const { found, contentType } = hit;
  const story = contentType === 'topic' ? found : undefined;
  const title = story?.title || found.issue.title;
  // A whole issue may have matched in the heading of one of its stories.
  const text = !story && found.anchor ? `${found.title}: ${found.text}` : found.text;

  return {
    id: story?.id ?? found.issue.id,
    contentType,
    title,
    summary: story ? summarize(story.text) : found.issue.summary,
    severity: story?.severity ?? undefined,
    category: story?.category ?? undefined,
    publishedAt: hit.publishedAt.toISOString(),
    url: issuePath(found.issue.slug, story?.anchor),
    issueNumber: found.issue.number,
    nearMatch,
    ...highlight(findMarks, title, text, () => passageFacts(found)),
  };
}

function highlight(
  findMarks: Marker,
  title: string,
  text: string,
  facts: () => string[],
): Highlights {
  const titleMarks = findMarks(title);
  const textMarks = findMarks(text);

  const passage = passageOf(text, textMarks);
  if (titleMarks.length + textMarks.length === 0) passage.push(...whyFound(findMarks, facts()));
  return { highlightedTitle: segmentsOf(title, titleMarks), passage };
}

function whyFound(findMarks: Marker, facts: string[]): Segment[] {
  const matching = facts.filter((fact) => findMarks(fact).length > 0).join(FACT_SEPARATOR);
  if (!matching) return [];

  return [{ text: FACT_SEPARATOR, match: false }, ...passageOf(matching, findMarks(matching))];
}

function summarize(text: string): string {
  if (text.length <= SUMMARY_LENGTH) return text;

  // Cutting at a space is far quicker than counting characters as a reader does.
  const space = text.lastIndexOf(' ', SUMMARY_LENGTH);
  return space > SUMMARY_LENGTH / 2 ? `${text.slice(0, space)}…` : truncate(text, SUMMARY_LENGTH);
}
