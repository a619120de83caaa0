import { sql } from 'kysely';
import type { BlockKind } from '../../document/blocks/block.ts';
import { addressesOf, isSponsored, kindOf } from '../../document/blocks/kinds/index.ts';
import type { IssueContent } from '../../document/issue.ts';
import { linksOf } from '../../document/markdown/render.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import { type IssuePart, issueParts } from '../../document/parts.ts';
import { findCves } from '../../lib/cve.ts';
import { inBatches } from '../../lib/lists.ts';
import type { Severity } from '../../lib/rating.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import { ISSUE_RULES } from '../platform/rule-versions.ts';
import { indexIssues } from '../search/index-issue.ts';
import { findIssue, type StoredIssue } from './queries.ts';

interface Passage {
  anchor: string;
  title: string;
  text: string;
  comment?: string;
  links: string[];
  severity?: Severity;
  category?: string;
  source?: string;
  kind?: BlockKind;
}

type PlacedPassage = Passage & { newsletterId: number; position: number };
type PassageSource = IssueContent & Pick<StoredIssue, 'id' | 'status' | 'corrections'>;

/** In characters: what a brief is called in lists, since it has no title. */
const OPENING_WORDS = 90;

/** Postgres takes 65,535 parameters in a statement, and 2 MB of markdown can be all headings. */
const ROWS_PER_INSERT = 2000;

/** Derives an issue's passages, CVE mentions and search rows anew. A draft has none of them. */
export async function refreshPassages(trx: Database, newsletterId: number): Promise<void> {
  const issue = await findIssue(trx, newsletterId);
  await trx.deleteFrom('passages').where('newsletterId', '=', newsletterId).execute();
  await addPassages(trx, [issue]);
}

/** The same for issues that have no passages yet, with one statement for all where that can be. */
export async function addPassages(trx: Database, issues: PassageSource[]): Promise<void> {
  const rows = issues
    .filter(({ status }) => status === 'published')
    .flatMap((issue) =>
      passagesOf(issue).map((passage, position) => ({
        ...passage,
        newsletterId: issue.id,
        position,
      })),
    );

  for (const batch of inBatches(rows, ROWS_PER_INSERT)) {
    await trx.insertInto('passages').values(batch).execute();
  }
  await linkCves(trx, rows);

  const ids = issues.map(({ id }) => id);
  await indexIssues(trx, ids);
  await trx
    .updateTable('newsletters')
    .set({ rules: ISSUE_RULES })
    .where('id', '=', anyOf(ids))
    .execute();
}

/** The published issues whose passages other rules derived, the newest first. */
export async function findOutdatedIssues(db: Database): Promise<number[]> {
  const issues = await db
    .selectFrom('newsletters')
    .select('id')
    .where('status', '=', 'published')
    .where('rules', '<>', ISSUE_RULES)
    .orderBy('publicationDate', 'desc')
    .execute();
  return issues.map(({ id }) => id);
}

export async function outdateIssues(db: Database): Promise<void> {
  await db.updateTable('newsletters').set({ rules: '' }).execute();
}

function passagesOf(issue: PassageSource): Passage[] {
  const parts = issueParts(issue)
    .map(toPassage)
    .filter(({ title }) => title);
  const opening = parts.find((part) => part.anchor === '');
  const topics = issue.topics.map((topic) => topic.title).join(', ');
  const corrections = issue.corrections.map(({ note }) => note);

  const first = {
    anchor: '',
    title: issue.title,
    text: [issue.summary, opening?.text, ...corrections, topics].filter(Boolean).join('\n'),
    links: opening?.links ?? [],
  };
  return [first, ...parts.filter((part) => part !== opening)];
}

function toPassage(part: IssuePart): Passage {
  const { block, anchor, story } = part;
  const { kind } = block;
  // An advertisement is no coverage. Its row only names it among the click counts.
  if (isSponsored(block)) {
    const title = `Sponsor: ${kindOf(block).nameOf?.(block) ?? ''}`;
    return { anchor, kind, title, text: '', links: [] };
  }

  const tree = [...part.body, ...part.comment, ...part.footnotes];
  const text = blocksToWords(tree);
  const own = addressesOf(block);
  const linked = linksOf(part.heading ? [part.heading, ...tree] : tree);

  return {
    anchor,
    kind,
    title: part.title || truncate(foldWhitespace(text), OPENING_WORDS),
    text,
    comment: blocksToWords(part.comment),
    links: [...new Set([...own, ...linked])].filter(Boolean),
    severity: story?.severity,
    category: story?.category,
    source: story?.source,
  };
}

async function linkCves(trx: Database, passages: PlacedPassage[]): Promise<void> {
  const mentions = passages.flatMap(({ kind, title, text, links, newsletterId, position }) => {
    // A title that was cut from the text may end in the middle of an id.
    const words = [title.endsWith('…') ? '' : title, text, ...links].join('\n');
    return kind && isSponsored({ kind })
      ? []
      : findCves(words).map((cve) => ({ cve, newsletterId, position }));
  });
  if (mentions.length === 0) return;

  await sql`
    insert into cve_mentions (cve_id, passage_id)
    select given.cve, passages.id
    from ${rowsOf(mentions, { cve: 'text', newsletterId: 'int', position: 'int' })}
    join passages using (newsletter_id, position)
  `.execute(trx);
}
