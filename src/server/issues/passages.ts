import { sql } from 'kysely';
import type { BlockKind } from '../../document/blocks/block.ts';
import { kindOf } from '../../document/blocks/kinds/index.ts';
import { sponsorName } from '../../document/blocks/kinds/sponsor.ts';
import { linksOf } from '../../document/markdown/render.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import { type IssuePart, issueParts } from '../../document/parts.ts';
import { findCves } from '../../lib/cve.ts';
import type { Severity } from '../../lib/rating.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { ISSUE_RULES } from '../platform/rule-versions.ts';
import { indexIssue } from '../search/index-issue.ts';
import { findIssue, type StoredIssue } from './queries.ts';

interface Passage {
  anchor: string;
  title: string;
  text: string;
  links: string[];
  severity?: Severity;
  category?: string;
  kind?: BlockKind;
}

/** In characters: what a brief is called in lists, since it has no title. */
const OPENING_WORDS = 90;

/** Postgres takes 65,535 parameters in a statement, and 2 MB of markdown can be all headings. */
const ROWS_PER_INSERT = 2000;

/** Derives an issue's passages, CVE mentions and search rows anew. A draft has none of them. */
export async function refreshPassages(trx: Database, newsletterId: number): Promise<void> {
  const issue = await findIssue(trx, newsletterId);
  await trx.deleteFrom('passages').where('newsletterId', '=', newsletterId).execute();

  if (issue.status === 'published') {
    const passages = passagesOf(issue);
    const rows = passages.map((passage, position) => ({ ...passage, newsletterId, position }));
    while (rows.length > 0) {
      await trx.insertInto('passages').values(rows.splice(0, ROWS_PER_INSERT)).execute();
    }
    await linkCves(trx, newsletterId, passages);
  }
  await indexIssue(trx, newsletterId);

  await trx
    .updateTable('newsletters')
    .set({ rules: ISSUE_RULES })
    .where('id', '=', newsletterId)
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

function passagesOf(issue: StoredIssue): Passage[] {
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
  if (kind === 'sponsor') {
    return { anchor, kind, title: `Sponsor: ${sponsorName(block)}`, text: '', links: [] };
  }

  const tree = [...part.body, ...part.comment, ...part.footnotes];
  const text = blocksToWords(tree);
  const own = Object.values(kindOf(block).addresses?.(block) ?? {}).flat();
  const linked = linksOf(part.heading ? [part.heading, ...tree] : tree);

  return {
    anchor,
    kind,
    title: part.title || truncate(foldWhitespace(text), OPENING_WORDS),
    text,
    links: [...new Set([...own, ...linked])].filter(Boolean),
    severity: story?.severity,
    category: story?.category,
  };
}

async function linkCves(trx: Database, newsletterId: number, passages: Passage[]): Promise<void> {
  const mentions = passages.flatMap(({ kind, title, text, links }, position) => {
    // A title that was cut from the text may end in the middle of an id.
    const words = [title.endsWith('…') ? '' : title, text, ...links].join('\n');
    return kind === 'sponsor' ? [] : findCves(words).map((cve) => ({ cve, position }));
  });
  if (mentions.length === 0) return;

  await sql`
    insert into cve_mentions (cve_id, passage_id)
    select mention.cve, passages.id
    from json_to_recordset(${JSON.stringify(mentions)}::text::json) as mention (cve text, position int)
    join passages using (position)
    where newsletter_id = ${newsletterId}
  `.execute(trx);
}
