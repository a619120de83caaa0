import { hash } from 'node:crypto';
import type { StoredIssue } from '../issues/queries.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { MailSettings } from '../platform/mail-settings.ts';
import type { Services } from '../platform/services.ts';
import { asker } from './ask.ts';
import { buttondown } from './buttondown.ts';
import { listmonk } from './listmonk.ts';
import type { MailService, Mark, RemoteMail } from './mail-service.ts';

export const PROVIDERS = { buttondown, listmonk };

const TIME_LIMIT = 20_000;

/** The service that is set up. All requests to it together get `timeLimit` milliseconds. */
export function connect(
  services: Services,
  timeLimit = TIME_LIMIT,
): { mail: MailSettings; name: string; service: MailService } {
  const { mail } = services.settings;
  if (!mail) {
    const message = 'No mail service is set up. Set MAIL_SERVICE and MAIL_KEY.';
    throw new HttpError(409, 'MAIL_NOT_SET_UP', message);
  }

  const provider = PROVIDERS[mail.service];
  const service = provider.connect(asker(services, mail, provider, timeLimit), services.settings);
  return { mail, name: provider.name, service };
}

/** It follows from the issue alone, so the draft is found again after a restore too. */
export function markOf({ id, createdAt }: StoredIssue): Mark {
  const digest = hash('sha256', `${id} ${createdAt.toISOString()}`).slice(0, 12);
  return { text: `watchdesk-${digest}`, since: createdAt };
}

/** The issue's e-mail at the service: by the id that is known here, or else by its mark. */
export async function findRemote(
  service: MailService,
  issue: StoredIssue,
  remoteId: string | null | undefined,
): Promise<RemoteMail | undefined> {
  const known = remoteId ? await service.read(remoteId) : undefined;
  return known ?? service.find(markOf(issue));
}
