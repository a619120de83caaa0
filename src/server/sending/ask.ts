import * as z from 'zod';
import { counted, truncate } from '../../lib/text.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { MailSettings } from '../platform/mail-settings.ts';
import { FetchError, type FetchResult, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import type { Ask, MailProvider } from './mail-service.ts';

/** The service answered, and has finished with the request. */
export class MailRefusal extends HttpError {
  readonly serviceStatus: number;

  constructor(serviceStatus: number, ...error: ConstructorParameters<typeof HttpError>) {
    super(...error);
    this.serviceStatus = serviceStatus;
  }
}

/** For `catch`, where these statuses mean that there is no such e-mail. */
export function missingIf(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof MailRefusal && statuses.includes(error.serviceStatus))) throw error;
  };
}

/** Requests to the service, which together get `timeLimit` milliseconds. */
export function asker(
  services: Services,
  { url, key }: MailSettings,
  { name, headers }: MailProvider,
  timeLimit: number,
): Ask {
  const deadline = Date.now() + timeLimit;

  return async (request, shape, body) => {
    const [method, path] = request.split(' ');
    const answer = await guardedFetch(services, url + path, {
      method,
      headers: { ...headers(key), 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      timeoutMs: deadline - Date.now(),
      trusted: true,
      // A redirect would turn a POST into a GET.
      avoid: () => true,
    }).catch((error: unknown) => {
      throw error instanceof FetchError ? noAnswer(name, error.message) : error;
    });

    // These come from a gateway, behind which the service may still be at work.
    if (answer.status === 502 || answer.status >= 504) {
      throw noAnswer(name, `Its gateway reported status ${answer.status}.`);
    }
    if (answer.status >= 300) throw refusalOf(name, answer, key);

    const parsed = shape.safeParse(jsonOf(answer));
    if (parsed.success) return parsed.data;
    throw new HttpError(502, 'MAIL_UNREADABLE', `The answer is not ${name}’s. Check MAIL_URL.`);
  };
}

function noAnswer(name: string, reason: string): HttpError {
  const message = `No answer came from ${name}. ${reason} It is safe to try again.`;
  return new HttpError(504, 'MAIL_NO_ANSWER', message);
}

const complaint = z.union([
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
  z
    .object({ detail: z.array(z.object({ msg: z.string() })) })
    .transform(({ detail }) => detail.map(({ msg }) => msg).join('; ')),
]);

/** Never a 401 of ours, which would end the editor's session. */
function refusalOf(name: string, answer: FetchResult, key: string): MailRefusal {
  const { status, headers } = answer;
  const said = complaint.safeParse(jsonOf(answer)).data;
  const reason = said ? ` It says: ${truncate(said.replaceAll(key, '…'), 300)}` : '';

  if (status === 429) {
    const seconds = Number.parseInt(headers.get('Retry-After') ?? '', 10) || 60;
    const message = `${name} has had too many requests. Try again in ${counted(seconds, 'second')}.`;
    const retry = { 'Retry-After': String(seconds) };
    return new MailRefusal(status, 429, 'MAIL_RATE_LIMITED', message, retry);
  }
  if (status === 401 || status === 403) {
    const message = `${name} refused the key. Check MAIL_KEY and its permissions.${reason}`;
    return new MailRefusal(status, 502, 'MAIL_KEY_REFUSED', message);
  }
  return new MailRefusal(status, 502, 'MAIL_REFUSED', `${name} answered ${status}.${reason}`);
}

function jsonOf({ body }: FetchResult): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
