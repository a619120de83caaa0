import type * as z from 'zod';
import type { EmailFigures } from '../../contract/results.ts';
import type { EmailForService } from '../../document/email/issue-email.ts';
import type { Settings } from '../platform/settings.ts';

/** An e-mail as its service has it. */
export interface RemoteMail {
  id: string;
  /** Both services call one that is neither scheduled nor sent a `draft`. */
  status: string;
  /** Fields that an update must repeat, or the service would drop them. */
  kept?: object;
}

/** Ours, written on an e-mail so that it can be found without its id. */
export interface Mark {
  text: string;
  /** The e-mail is no older than this. */
  since: Date;
}

/** None of these calls can send or schedule. */
export interface MailService {
  /** Undefined if it has been deleted. */
  read(id: string): Promise<RemoteMail | undefined>;
  find(mark: Mark): Promise<RemoteMail | undefined>;
  create(email: EmailForService, mark: Mark): Promise<RemoteMail>;
  update(remote: RemoteMail, email: EmailForService, mark: Mark): Promise<void>;
  /** Undefined until it has begun to go out. */
  figures(remote: RemoteMail): Promise<EmailFigures | undefined>;
}

/** One request to the service. It throws unless the answer is a success of the given shape. */
export type Ask = <Answer>(
  request: `${'GET' | 'POST' | 'PUT' | 'PATCH'} /${string}`,
  shape: z.ZodType<Answer>,
  body?: object,
) => Promise<Answer>;

/** What differs between the services. */
export interface MailProvider {
  name: string;
  headers(key: string): Record<string, string>;
  pageOf(serviceUrl: string, id: string): string;
  connect(ask: Ask, settings: Pick<Settings, 'mail' | 'tracking'>): MailService;
}
