import { sql } from 'kysely';
import type { Mention } from '../../contract/reference.ts';
import type { Segment } from '../../contract/search.ts';
import { findCves, matchCves } from '../../lib/cve.ts';
import { noonUtc } from '../../lib/dates.ts';
import { issuePath, safeUrl } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { passageOf } from '../search/highlight.ts';
import { inARow } from '../search/spellings.ts';
import { wordsOf } from '../search/tokens.ts';
import { spelled } from '../search/tsquery.ts';
import { withoutSummaries } from './subject-rows.ts';
import { findNewsTakes, takeOn } from './takes.ts';

/** The take on a story about more is about none of them in particular. */
const MOST_CVES_OF_A_STORY = 3;

/** Everything public that names the CVE, newest first. */
export async function findMentions(db: Database, cveId: string): Promise<Mention[]> {
  const mentions = [...(await inIssues(db, cveId)), ...(await inNews(db, cveId))];
  return mentions.sort((a, b) => b.publishedAt.localeCompare(a.publishedAt));
}

async function inIssues(db: Database, cveId: string): Promise<Mention[]> {
  const passages = await db
    .selectFrom('cveMentions')
    .innerJoin('passages', 'passages.id', 'passageId')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select(['slug', 'issueNumber', 'publicationDate', 'newsletters.title as issueTitle'])
    .select(['anchor', 'passages.title', 'passages.kind', 'text', 'comment', 'severity'])
    .where('cveId', '=', cveId)
    .where('status', '=', 'published')
    .orderBy('issueNumber', 'desc')
    .orderBy('position')
    .execute();

  const isNamedIn = (text: string): boolean => findCves(text).includes(cveId);
  return withoutSummaries(passages).map((passage) => {
    const title = passage.title || passage.issueTitle;
    return {
      contentType: passage.anchor ? 'topic' : 'newsletter',
      title,
      url: issuePath(passage.slug, passage.anchor),
      publishedAt: noonUtc(passage.publicationDate),
      passage: around(cveId, passage.text),
      severity: passage.severity ?? undefined,
      issueNumber: passage.issueNumber,
      take: takeOn(isNamedIn, { ...passage, title }),
    };
  });
}

async function inNews(db: Database, cveId: string): Promise<Mention[]> {
  // The search rows know an item's own list of ids, and those that the editor wrote into it.
  const words = spelled(inARow(wordsOf(cveId.toLowerCase())));
  const naming = db
    .selectFrom('searchNews')
    .select('newsId')
    .where(sql<boolean>`terms @@ ${words}::tsquery`);

  const items = await db
    .selectFrom('news')
    .select(['title', 'summary', 'source', 'sourceUrl', 'severity', 'publishedAt'])
    .select(['id', 'cves', 'otherOutlets'])
    .where('id', 'in', naming)
    .where('hidden', '=', false)
    .orderBy('id', 'desc')
    .execute();

  // An editor's own words often leave the id out.
  const stories = items
    .filter(({ cves }) => cves.length <= MOST_CVES_OF_A_STORY)
    .map(({ id, sourceUrl, publishedAt, otherOutlets }) => ({
      id,
      otherOutlets,
      sourceUrl: sourceUrl ?? undefined,
      createdAt: publishedAt.toISOString(),
    }));
  const takes = await findNewsTakes(db, stories);

  return items.map(({ id, title, summary, source, sourceUrl, severity, publishedAt }) => ({
    contentType: 'news_item',
    title,
    url: safeUrl(sourceUrl) ?? '/news',
    publishedAt: publishedAt.toISOString(),
    passage: around(cveId, summary),
    severity,
    source,
    take: takes.get(id),
  }));
}

function around(cveId: string, text: string): Segment[] {
  const marks = matchCves(text).filter(({ id }) => id === cveId);
  return passageOf(
    text,
    marks.map((mark) => ({ ...mark, clause: 0 })),
  );
}
