import type { Selectable, Updateable } from 'kysely';
import type { MailDraft, MailState } from '../../contract/mail.ts';
import type { EmailForService } from '../../document/email/issue-email.ts';
import { after, MINUTE } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import type { StoredIssue } from '../issues/queries.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { MailSettings } from '../platform/mail-settings.ts';
import type { Services } from '../platform/services.ts';
import { MailRefusal } from './ask.ts';
import { connect, findRemote, markOf, PROVIDERS } from './connect.ts';
import type { MailService, Mark, RemoteMail } from './mail-service.ts';
import type { SendingTables } from './tables.ts';

const LEASE = MINUTE;

/** So long a service may still be creating a draft that it never confirmed. */
const SETTLES_AFTER = MINUTE;

type Row = Selectable<SendingTables['mailDrafts']>;
type Remember = (changes: Updateable<SendingTables['mailDrafts']>) => Promise<Row>;

/** What is known here. It doesn't ask the service. */
export async function readMailState({ db, settings }: Services, id: number): Promise<MailState> {
  const { mail } = settings;
  if (!mail) return { service: null, draft: null };

  const row = await db
    .selectFrom('mailDrafts')
    .selectAll()
    .where('newsletterId', '=', id)
    .where('serviceUrl', '=', mail.url)
    .executeTakeFirst();
  return {
    service: PROVIDERS[mail.service].name,
    draft: row?.remoteId ? draftOf(mail, row) : null,
  };
}

/** Creates the issue's draft at the mail service, or updates it while it is still a draft. */
export async function saveMailDraft(
  services: Services,
  issue: StoredIssue,
  email: EmailForService,
  timeLimit?: number,
): Promise<MailDraft & { service: string; created: boolean }> {
  const { mail, name, service } = connect(services, timeLimit);
  const mark = markOf(issue);

  return withLease(services, issue.id, mail.url, async (row, remember) => {
    const found = await findRemote(service, issue, row.remoteId);

    if (found) {
      await remember({ remoteId: found.id, status: found.status, unansweredAt: null });
      refuseUnlessDraft(name, found);
      await service.update(found, email, mark);
    } else {
      refuseUnsettled(name, row, services.now());
      await remember({
        remoteId: null,
        version: null,
        savedAt: null,
        unansweredAt: services.now(),
      });
      await create(service, email, mark, remember);
    }

    const saved = await remember({ version: issue.version, savedAt: services.now() });
    return { ...draftOf(mail, saved), service: name, created: !found };
  });
}

async function create(
  service: MailService,
  email: EmailForService,
  mark: Mark,
  remember: Remember,
): Promise<void> {
  try {
    const { id, status } = await service.create(email, mark);
    await remember({ remoteId: id, status, unansweredAt: null });
  } catch (error) {
    if (error instanceof MailRefusal) await remember({ unansweredAt: null });
    throw error;
  }
}

function refuseUnlessDraft(name: string, { status }: RemoteMail): void {
  if (status === 'draft') return;

  const state = status.replaceAll('_', ' ');
  const message = `The e-mail at ${name} is no longer a draft (${state}), so it was left as it is.`;
  throw new HttpError(409, 'MAIL_NOT_A_DRAFT', message);
}

function refuseUnsettled(name: string, { unansweredAt }: Row, now: Date): void {
  const remaining = unansweredAt ? after(unansweredAt, SETTLES_AFTER).getTime() - now.getTime() : 0;
  if (remaining <= 0) return;

  const seconds = Math.ceil(remaining / 1000);
  const message = `${name} may still be creating the draft. Try again in ${counted(seconds, 'second')}.`;
  throw new HttpError(409, 'MAIL_UNSETTLED', message, { 'Retry-After': String(seconds) });
}

/** A lease and not a lock, since no transaction may stay open while another host is slow. */
async function withLease<Result>(
  { db, now }: Services,
  newsletterId: number,
  serviceUrl: string,
  work: (row: Row, remember: Remember) => Promise<Result>,
): Promise<Result> {
  const busyUntil = after(now(), LEASE);
  const row = await db
    .insertInto('mailDrafts')
    .values({ newsletterId, serviceUrl, busyUntil })
    .onConflict((conflict) =>
      conflict
        .columns(['newsletterId', 'serviceUrl'])
        .doUpdateSet({ busyUntil })
        .where('mailDrafts.busyUntil', '<=', now()),
    )
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new HttpError(409, 'MAIL_BUSY', 'This issue is on its way there already.');

  const own = db.updateTable('mailDrafts').where((eb) => eb.and({ newsletterId, serviceUrl }));
  try {
    return await work(row, (changes) => own.set(changes).returningAll().executeTakeFirstOrThrow());
  } finally {
    await own.set({ busyUntil: new Date(0) }).execute();
  }
}

function draftOf({ service, url }: MailSettings, row: Row): MailDraft {
  const id = row.remoteId ?? '';
  return {
    id,
    url: PROVIDERS[service].pageOf(url, id),
    status: row.status ?? 'draft',
    version: row.version,
    savedAt: row.savedAt?.toISOString() ?? null,
  };
}
