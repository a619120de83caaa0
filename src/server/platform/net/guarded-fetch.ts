import type { IncomingMessage, RequestOptions } from 'node:http';
import { logSecurityEvent, NO_CLIENT } from '../security-log.ts';
import type { Services } from '../services.ts';
import { admit } from './address-policy.ts';
import { decompress } from './decompress.ts';
import { explainNetworkError, FetchError, tooLarge } from './fetch-error.ts';

export { FetchError };

export interface FetchOptions {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** For the whole exchange: look-ups, redirects and the body. */
  timeoutMs?: number;
  /** Counted after decompression. */
  maxBytes?: number;
  /** The address comes from the settings, so its own host may be private. */
  trusted?: boolean;
  /** Names the addresses that no redirect may lead to. */
  avoid?: (url: URL) => boolean;
}

export interface FetchResult {
  status: number;
  headers: Headers;
  body: Buffer;
  /** Where the redirects ended. */
  url: string;
  /** Where the redirects led while they were permanent, or null if the first one was not. */
  permanentUrl: string | null;
}

interface Hop {
  url: URL;
  method: string;
  headers: Headers;
  body: FetchOptions['body'];
}

const MAX_BYTES = 15 * 2 ** 20;
const TIMEOUT_MS = 15_000;
const MAX_REDIRECTS = 8;
const REDIRECTS = [301, 302, 303, 307, 308];
const PERMANENT = [301, 308];

/** The one way out to other hosts. Any HTTP status is an answer; all else is a `FetchError`. */
export async function guardedFetch(
  services: Pick<Services, 'db' | 'now' | 'settings'>,
  url: string,
  options: FetchOptions = {},
): Promise<FetchResult> {
  const { settings } = services;
  const { method = 'GET', body, timeoutMs = TIMEOUT_MS, maxBytes = MAX_BYTES } = options;
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(timeoutMs)));

  const headers = new Headers(options.headers);
  headers.set('User-Agent', `Watchdesk/0.1 (+${settings.site.url})`);
  headers.set('Accept-Encoding', 'gzip, br');
  if (!headers.has('Accept')) headers.set('Accept', '*/*');

  let hop: Hop = { url: webAddress(url), method, headers, body };
  const trustedHost = options.trusted ? hop.url.hostname : null;
  let permanentUrl: string | null = null;
  let allPermanent = true;

  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const lookup = admit(hop.url, settings, hop.url.hostname === trustedHost);
      const response = await send(hop, { lookup, signal });
      const {
        statusCode: status = 0,
        headers: { location },
      } = response;

      if (!location || !REDIRECTS.includes(status)) {
        return { status, ...(await read(response, maxBytes)), url: hop.url.href, permanentUrl };
      }

      response.destroy();
      hop = follow(hop, status, location);
      if (options.avoid?.(hop.url)) {
        throw new FetchError('redirects', `It redirects to ${hop.url.host}, which is not fetched.`);
      }
      allPermanent &&= PERMANENT.includes(status);
      if (allPermanent) permanentUrl = hop.url.href;
    }
    throw new FetchError('redirects', `The address redirects more than ${MAX_REDIRECTS} times.`);
  } catch (cause) {
    const { host } = hop.url;
    if (signal.aborted) {
      const seconds = Number((timeoutMs / 1000).toFixed(1));
      throw new FetchError('timeout', `${host} did not answer within ${seconds} s.`, cause);
    }

    const error = explainNetworkError(cause, host);
    if (error.kind === 'refused') {
      await logSecurityEvent(services, 'fetch_address_refused', NO_CLIENT, host);
    }
    throw error;
  }
}

function webAddress(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;

  const subject = base ? 'The address redirects to one that' : 'The address';
  throw new FetchError('invalid_url', `${subject} is not a full http(s) address.`);
}

async function send(hop: Hop, options: RequestOptions): Promise<IncomingMessage> {
  const { url, method, headers, body } = hop;
  const { request } = await (url.protocol === 'https:'
    ? import('node:https')
    : import('node:http'));

  return new Promise((resolve, reject) => {
    // No shared agent: a kept-alive connection would skip the look-up, and with it the check.
    request(url, { ...options, method, headers: Object.fromEntries(headers), agent: false })
      .on('response', resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('The connection closed without an answer.')))
      .end(body);
  });
}

function follow(hop: Hop, status: number, location: string): Hop {
  // Node reads headers as Latin-1, but servers write addresses in UTF-8.
  const url = webAddress(Buffer.from(location, 'latin1').toString(), hop.url);
  const headers = new Headers(hop.headers);
  if (url.origin !== hop.url.origin) {
    for (const secret of ['Authorization', 'Cookie']) headers.delete(secret);
  }
  if (status >= 307 || hop.method === 'HEAD') return { ...hop, url, headers };

  for (const name of ['Content-Type', 'Content-Length']) headers.delete(name);
  return { url, method: 'GET', headers, body: undefined };
}

async function read(
  response: IncomingMessage,
  maxBytes: number,
): Promise<Pick<FetchResult, 'headers' | 'body'>> {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(response.headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }

  const encoding = headers.get('Content-Encoding');
  return { headers, body: await decompress(Buffer.concat(chunks), encoding, maxBytes) };
}
