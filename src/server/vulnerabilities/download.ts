import type * as z from 'zod';
import { FetchError, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';

/** An answer came, but it can't be used. The message is a sentence for the editor. */
export class UnusableDownload extends Error {}

export class ErrorStatus extends UnusableDownload {
  readonly status: number;
  readonly retryAfter: string;

  constructor(host: string, status: number, headers: Headers) {
    super(`${host} answered with status ${status}.`);
    this.status = status;
    this.retryAfter = headers.get('Retry-After') ?? '';
  }
}

const MAX_WAIT_MS = 20_000;

export function isDownloadFailure(error: unknown): error is Error {
  return error instanceof FetchError || error instanceof UnusableDownload;
}

/** Reads JSON from an address of the settings. */
export async function downloadJson<T>(
  services: Services,
  url: string,
  schema: z.ZodType<T>,
  deadline: number,
): Promise<T> {
  const { host } = new URL(url);
  const { status, headers, body } = await guardedFetch(services, url, {
    trusted: true,
    headers: { Accept: 'application/json' },
    timeoutMs: Math.min(MAX_WAIT_MS, deadline - Date.now()),
  });
  if (status !== 200) throw new ErrorStatus(host, status, headers);

  const parsed = schema.safeParse(parseJson(body, host));
  if (parsed.success) return parsed.data;

  const place = parsed.error.issues[0]?.path.join('.') || 'its top level';
  throw new UnusableDownload(`The answer of ${host} is not in the documented form, at ${place}.`);
}

function parseJson(body: Buffer, host: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    const fault = body.length === 0 ? 'is empty' : 'is cut off, or is not JSON';
    throw new UnusableDownload(`The answer of ${host} ${fault}.`);
  }
}
