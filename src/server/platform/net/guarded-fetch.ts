import querystring from 'node:querystring';
import { logSecurityEvent, NO_CLIENT } from '../security-log.ts';
import type { Services } from '../services.ts';
import { decompress } from './decompress.ts';
import { explainNetworkError, FetchError, tooLarge } from './fetch-error.ts';
import { guardedAgent, type Hop } from './guarded-agent.ts';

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

const MAX_BYTES = 15 * 2 ** 20;
const TIMEOUT_MS = 15_000;

const PERMANENT = [301, 308];

/** The one way out to other hosts. Any HTTP status is an answer; all else is a `FetchError`. */
export async function guardedFetch(
  services: Pick<Services, 'db' | 'now' | 'settings'>,
  address: string,
  options: FetchOptions = {},
): Promise<FetchResult> {
  const { settings } = services;
  const { method, body, timeoutMs = TIMEOUT_MS, maxBytes = MAX_BYTES } = options;
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(timeoutMs)));

  const url = webAddress(address);
  const headers = headersFor(url, settings.site.url, options.headers);
  const trustedHost = options.trusted ? url.hostname : null;

  const { fetch, dispatcher, hops } = await guardedAgent(settings, {
    trustedHost,
    avoid: options.avoid,
  });

  try {
    // Left to itself, fetch adds `no-cache` to a conditional request, and servers then ignore it.
    const init = { method, headers, body, signal, dispatcher, cache: 'force-cache' as const };
    const response = await fetch(withoutLogin(url), init);

    const bytes = await readAtMost(response.body ?? [], maxBytes);
    return {
      status: response.status,
      headers: new Headers([...response.headers]),
      body: await decompress(bytes, hops.at(-1)?.encoding ?? null, maxBytes),
      url: response.url,
      permanentUrl: permanentUrlOf(hops, url),
    };
  } catch (cause) {
    const { host } = hops.at(-1)?.url ?? url;
    if (signal.aborted) {
      const seconds = Number((timeoutMs / 1000).toFixed(1));
      throw new FetchError('timeout', `${host} did not answer within ${seconds} s.`, cause);
    }

    const error = explainNetworkError(cause, host);
    if (error.kind === 'refused') {
      await logSecurityEvent(services, 'fetch_address_refused', NO_CLIENT, host);
    }
    throw error;
  } finally {
    await dispatcher.destroy();
  }
}

function permanentUrlOf(hops: Hop[], { origin, username, password }: URL): string | null {
  // A gate that sends the reader back has moved nothing.
  if (hops[0]?.url.href === hops.at(-1)?.url.href) return null;

  const place = hops.findIndex(({ status }) => !PERMANENT.includes(status));
  const moved = place > 0 ? hops[place]?.url : undefined;
  if (moved?.origin !== origin) return moved?.href ?? null;

  // The login got us there, and is needed again next time.
  return Object.assign(new URL(moved), { username, password }).href;
}

function webAddress(address: string): URL {
  const url = URL.parse(address);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;

  throw new FetchError('invalid_url', 'The address is not a full http(s) address.');
}

function headersFor(
  url: URL,
  siteUrl: string,
  own: FetchOptions['headers'],
): Record<string, string> {
  // A private feed's address may hold its login, which fetch takes only as a header.
  const login = url.username && querystring.unescape(`${url.username}:${url.password}`);

  return {
    ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
    ...Object.fromEntries(new Headers(own)),
    'user-agent': `Watchdesk/0.1 (+${siteUrl})`,
    'accept-encoding': 'gzip, br',
  };
}

function withoutLogin({ origin, pathname, search }: URL): string {
  return origin + pathname + search;
}

async function readAtMost(
  stream: AsyncIterable<Uint8Array> | [],
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;

  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
