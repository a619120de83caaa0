// The facts of an issue that the editor has called right, by block.
import { sql } from 'kysely';
import type { Waiver } from '../../contract/facts.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

export async function findWaived(db: Database, issueId: number): Promise<Set<string>> {
  const rows = await db
    .selectFrom('waivedFacts')
    .select(['blockId', 'fact'])
    .where('newsletterId', '=', issueId)
    .execute();
  return new Set(rows.map(({ blockId, fact }) => `${blockId} ${fact}`));
}

export async function waiveFact(
  db: Database,
  newsletterId: number,
  { blockId, fact, waived }: Waiver,
): Promise<void> {
  const row = { newsletterId, blockId, fact: fact.toLowerCase() };

  await (waived
    ? db
        .insertInto('waivedFacts')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('waivedFacts').where((eb) => eb.and(row))
  ).execute();
}

/** For a block that has taken in the words of others. */
export async function copyWaivers(
  db: Database,
  issueId: number,
  fromIds: string[],
  toId: string,
): Promise<void> {
  await sql`
    insert into waived_facts (newsletter_id, block_id, fact)
    select newsletter_id, ${toId}, fact from waived_facts
    where newsletter_id = ${issueId} and block_id = ${anyOf(fromIds)}
    on conflict do nothing
  `.execute(db);
}
