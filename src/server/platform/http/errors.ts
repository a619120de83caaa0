import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { DiskFullError, isDatabaseDown } from '../db/errors.ts';
import type { RequestContext } from './router.ts';

/** A refusal whose message is meant for the user. It is answered as `{message, code}`. */
export class HttpError extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;
  readonly headers: Record<string, string>;

  constructor(
    status: ContentfulStatusCode,
    code: string,
    message: string,
    headers: Record<string, string> = {},
  ) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

export function invalid(message: string): HttpError {
  return new HttpError(400, 'INVALID_INPUT', message);
}

export function notFound(what: string): HttpError {
  return new HttpError(404, 'NOT_FOUND', `${what} not found.`);
}

export function answerError(error: Error, c: RequestContext): Response {
  const { status, code, message, headers } = toHttpError(error, c);
  return c.json({ message, code }, status, { ...headers, 'Cache-Control': 'no-store' });
}

export function toHttpError(error: Error, c: RequestContext): HttpError {
  if (error instanceof HttpError) return error;

  if (error instanceof DiskFullError) return new HttpError(507, 'DISK_FULL', error.message);
  if ('code' in error && (error.code === 'ENOSPC' || error.code === '53100')) {
    console.error(error.message);
    return new HttpError(507, 'DISK_FULL', 'The server’s disk is full, so this was not saved.');
  }

  if (isDatabaseDown(error)) {
    console.error(error.message);
    const message = 'The database is not answering. Try again in a moment.';
    return new HttpError(503, 'DATABASE_UNAVAILABLE', message, { 'Retry-After': '5' });
  }

  console.error(`${c.req.method} ${JSON.stringify(c.req.path)} failed:`, error);
  return new HttpError(500, 'INTERNAL_ERROR', 'Something went wrong on the server.');
}
