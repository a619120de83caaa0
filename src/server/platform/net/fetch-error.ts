import { KB } from '../../../lib/bytes.ts';
import { errorCode } from '../../../lib/errors.ts';

export type FetchErrorKind =
  | 'invalid_url'
  /** A private address that the settings don't allow. */
  | 'refused'
  | 'offline'
  | 'dns'
  | 'connection'
  | 'tls'
  | 'timeout'
  | 'too_large'
  | 'redirects'
  | 'encoding';

/** No usable answer came. The message is a sentence for the user; `cause` has the technical one. */
export class FetchError extends Error {
  readonly kind: FetchErrorKind;

  constructor(kind: FetchErrorKind, message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

export const MAX_HEADER_BYTES = 256 * KB;

export function tooLarge(maxBytes: number): FetchError {
  const megabytes = maxBytes / 2 ** 20;
  const limit = megabytes >= 1 ? `${megabytes} MB` : `${Math.ceil(maxBytes / 1024)} KB`;
  return new FetchError('too_large', `The answer is larger than ${limit}.`);
}

/** Puts one of Node's network errors into words. */
export function explainNetworkError(error: unknown, host: string): FetchError {
  if (error instanceof FetchError) return error;
  // fetch wraps every failure in a TypeError.
  if (error instanceof TypeError && error.cause) return explainNetworkError(error.cause, host);

  const code = errorCode(error);
  const failure = (kind: FetchErrorKind, message: string): FetchError =>
    new FetchError(kind, message, error);

  if (/^(ENOTFOUND|EAI_)/.test(code)) return failure('dns', `The host ${host} was not found.`);
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code)) {
    return failure('tls', `No secure connection to ${host} could be made (${code}).`);
  }
  if (code === 'ECONNREFUSED') return failure('connection', `${host} refused the connection.`);
  if (/^(ECONNRESET|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/.test(code)) {
    return failure('connection', `${host} closed the connection before its answer was complete.`);
  }
  if (error instanceof Error && error.name === 'HTTPParserError') {
    const fault = /\((.+)\)$/.exec(error.message)?.[1] ?? 'no reason given';
    return failure('connection', `The answer of ${host} is not valid HTTP (${fault}).`);
  }
  if (code === 'UND_ERR_HEADERS_OVERFLOW') {
    return failure('too_large', `${host} sent more than ${MAX_HEADER_BYTES / KB} KB of headers.`);
  }
  if (code === 'UND_ERR_CONNECT_TIMEOUT') return failure('timeout', `${host} did not answer.`);
  if (error instanceof Error && /scheme|Invalid URL/.test(error.message)) {
    return failure(
      'invalid_url',
      'The address redirects to one that is not a full http(s) address.',
    );
  }
  return failure('connection', `The connection to ${host} failed${code && ` (${code})`}.`);
}
