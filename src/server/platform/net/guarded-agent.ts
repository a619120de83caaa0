import type { CookieJar } from 'tough-cookie';
import type { Dispatcher } from 'undici';
import type { Settings } from '../settings.ts';
import { admit } from './address-policy.ts';
import { FetchError, MAX_HEADER_BYTES } from './fetch-error.ts';

const MAX_REDIRECTS = 8;

/** One request of a chain of redirects. */
export interface Hop {
  url: URL;
  /** 0 until it is answered. */
  status: number;
  encoding?: string;
}

interface Rules {
  /** It may be private. */
  trustedHost: string | null;
  avoid?: (url: URL) => boolean;
}

/** The client for one fetch, which judges and notes each of its hops. Destroy its dispatcher. */
export async function guardedAgent(settings: Settings, { trustedHost, avoid }: Rules) {
  // These are large, and most requests call no other host.
  const [{ default: undici }, cookies] = await Promise.all([
    import('undici'),
    import('tough-cookie'),
  ]);
  const hops: Hop[] = [];

  // Some publishers let in only a reader that brings their cookie back. No other host gets it.
  const jars = new Map<string, CookieJar>();

  // Every connection comes from here.
  const agent = new undici.Agent({
    factory(origin) {
      const url = new URL(origin);
      const lookup = admit(url, settings, url.hostname === trustedHost);
      return new undici.Client(origin, {
        connect: { lookup },
        allowH2: false,
        maxHeaderSize: MAX_HEADER_BYTES,
      });
    },
  });

  const dispatcher = agent.compose((dispatch) => (request, handler) => {
    const hop: Hop = { url: new URL(`${request.origin}${request.path}`), status: 0 };
    const { host, href } = hop.url;
    hops.push(hop);

    if (hops.length > MAX_REDIRECTS + 1) {
      throw new FetchError('redirects', `The address redirects more than ${MAX_REDIRECTS} times.`);
    }
    if (hops.length > 1 && avoid?.(hop.url)) {
      throw new FetchError('redirects', `It redirects to ${host}, which is not fetched.`);
    }

    const jar = jars.get(host) ?? new cookies.CookieJar(undefined, { looseMode: true });
    jars.set(host, jar);
    const cookie = jar.getCookieStringSync(href);
    const headers = cookie ? { ...request.headers, cookie } : request.headers;

    return dispatch({ ...request, headers } as typeof request, noting(hop, jar, handler));
  });

  return { fetch: undici.fetch, dispatcher, hops };
}

/** It keeps Content-Encoding from fetch, which would believe it: see decompress.ts. */
function noting(
  hop: Hop,
  jar: CookieJar,
  handler: Dispatcher.DispatchHandler,
): Dispatcher.DispatchHandler {
  return {
    onRequestStart: (...given) => handler.onRequestStart?.(...given),
    onResponseStart(controller, status, { 'content-encoding': encoding, ...headers }, message) {
      hop.status = status;
      hop.encoding = encoding?.toString();
      for (const cookie of [headers['set-cookie'] ?? []].flat()) {
        jar.setCookieSync(cookie, hop.url.href, { ignoreError: true });
      }

      controller.rawHeaders = headers;
      handler.onResponseStart?.(controller, status, headers, message);
    },
    onResponseData: (...given) => handler.onResponseData?.(...given),
    onResponseEnd: (...given) => handler.onResponseEnd?.(...given),
    onResponseError: (...given) => handler.onResponseError?.(...given),
  };
}
