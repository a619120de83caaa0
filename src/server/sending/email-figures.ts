import type { Selectable } from 'kysely';
import type { EmailFigures } from '../../contract/results.ts';
import type { StoredIssue } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { connect, findRemote } from './connect.ts';
import { readMailState } from './mail-draft.ts';
import type { SendingTables } from './tables.ts';

export type StoredFigures = Selectable<SendingTables['emailResults']>;

/** Asks the mail service, and stores its answer. After any failure, what was stored stays. */
export async function fetchEmailFigures(
  services: Services,
  issue: StoredIssue,
  timeLimit?: number,
): Promise<void> {
  const { name, service } = connect(services, timeLimit);
  const { draft } = await readMailState(services, issue.id);

  const remote = await findRemote(service, issue, draft?.id);
  if (!remote) {
    const message = `${name} has no e-mail that was made from this issue. You can type its figures in.`;
    throw new HttpError(409, 'MAIL_NOT_FOUND', message);
  }

  const figures = await service.figures(remote);
  if (!figures) throw new HttpError(409, 'MAIL_NOT_SENT', `${name} has not sent this e-mail yet.`);
  await storeEmailFigures(services, issue.id, name, withoutUncounted(figures));
}

/** A service whose tracking is off answers zero, which a sponsor must not take for a count. */
function withoutUncounted({ opens, clicks, hasEveryLink, ...rest }: EmailFigures): EmailFigures {
  return {
    ...rest,
    opens: opens || null,
    clicks: clicks || null,
    hasEveryLink: hasEveryLink && Boolean(clicks),
  };
}

export async function storeEmailFigures(
  { db, now }: Services,
  newsletterId: number,
  service: string | null,
  figures: EmailFigures,
): Promise<void> {
  const row = { ...figures, links: JSON.stringify(figures.links), service, takenAt: now() };

  await db
    .insertInto('emailResults')
    .values({ ...row, newsletterId })
    .onConflict((conflict) => conflict.column('newsletterId').doUpdateSet(row))
    .execute();
}

export async function forgetEmailFigures(db: Database, newsletterId: number): Promise<void> {
  await db.deleteFrom('emailResults').where('newsletterId', '=', newsletterId).execute();
}

/** By issue. */
export async function findEmailFigures(
  db: Database,
  issueIds: number[],
): Promise<Map<number, StoredFigures>> {
  const rows = await db
    .selectFrom('emailResults')
    .selectAll()
    .where('newsletterId', '=', anyOf(issueIds))
    .execute();
  return new Map(rows.map((row) => [row.newsletterId, row]));
}
