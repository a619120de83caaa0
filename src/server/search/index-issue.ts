import { sql } from 'kysely';
import { TAKEAWAYS_ANCHOR, TAKEAWAYS_TEXT_ID } from '../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS } from '../../document/issue.ts';
import { noonUtc } from '../../lib/dates.ts';
import { inBatches } from '../../lib/lists.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { recordPassageSubjects } from '../subjects/mentions.ts';
import { passageFacts, withFacts } from './facts.ts';
import { knownNames } from './known-names.ts';
import { piecesOf } from './pieces.ts';

const DEFAULT_TEXT = JSON.stringify([{ id: TAKEAWAYS_TEXT_ID, markdown: DEFAULT_TAKEAWAYS }]);

/** Makes the subjects and search rows of issues match their passages. A draft has neither. */
export async function indexIssues(db: Database, ids: number[]): Promise<void> {
  const passages = await db
    .selectFrom('passages')
    .innerJoin('newsletters', 'newsletters.id', 'passages.newsletterId')
    .select(['passages.id', 'anchor', 'passages.title', 'text', 'links', 'publicationDate'])
    .select(['newsletterId', 'passages.kind', 'category', 'source'])
    .where('newsletterId', '=', anyOf(ids))
    .where('status', '=', 'published')
    .where('passages.kind', 'is distinct from', 'sponsor')
    // The default text would put one more identical result above the news with every issue.
    .where((eb) =>
      eb('anchor', '<>', TAKEAWAYS_ANCHOR).or(
        sql<boolean>`not blocks @> ${DEFAULT_TEXT}::text::jsonb`,
      ),
    )
    .execute();

  // CISA's table names vendors that the issue says nothing about.
  const written = passages.filter(({ kind }) => kind !== 'kev');
  const mentions = await recordPassageSubjects(db, written);

  const rows = passages.flatMap((passage) => {
    const { id, newsletterId, title, text } = passage;
    const names = knownNames(title, text, mentions.get(id));
    const pieces = piecesOf(title, withFacts(text, passageFacts(passage)), names);
    return pieces.map(({ terms, text }, piece) => ({
      passageId: passage.id,
      piece,
      newsletterId,
      isStory: passage.anchor !== '',
      publishedAt: new Date(noonUtc(passage.publicationDate)),
      terms,
      pieceText: pieces.length > 1 ? text : null,
    }));
  });

  const ownPassages = db.selectFrom('passages').select('id').where('newsletterId', '=', anyOf(ids));
  await db.deleteFrom('searchPassages').where('passageId', 'in', ownPassages).execute();
  for (const batch of inBatches(rows)) {
    await db.insertInto('searchPassages').values(batch).execute();
  }
}
