import type { Dispatcher } from 'undici';
import type { Settings } from '../settings.ts';
import { admit } from './address-policy.ts';
import { FetchError } from './fetch-error.ts';

const MAX_REDIRECTS = 8;

/** One request of a chain of redirects. */
interface Hop {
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

/** An agent for one fetch, which judges and notes each of its hops. No connection outlives it. */
export function guardedAgent(
  { Agent, Client }: Pick<typeof import('undici'), 'Agent' | 'Client'>,
  settings: Settings,
  { trustedHost, avoid }: Rules,
): { dispatcher: Dispatcher; hops: Hop[] } {
  const hops: Hop[] = [];

  // Every connection comes from here.
  const agent = new Agent({
    factory(origin) {
      const url = new URL(origin);
      const lookup = admit(url, settings, url.hostname === trustedHost);
      return new Client(origin, { connect: { lookup }, allowH2: false });
    },
  });

  const dispatcher = agent.compose((dispatch) => (request, handler) => {
    const hop: Hop = { url: new URL(`${request.origin}${request.path}`), status: 0 };
    hops.push(hop);

    if (hops.length > MAX_REDIRECTS + 1) {
      throw new FetchError('redirects', `The address redirects more than ${MAX_REDIRECTS} times.`);
    }
    if (hops.length > 1 && avoid?.(hop.url)) {
      throw new FetchError('redirects', `It redirects to ${hop.url.host}, which is not fetched.`);
    }
    return dispatch(request, noting(hop, handler));
  });

  return { dispatcher, hops };
}

/** It keeps Content-Encoding from fetch, which would believe it: see decompress.ts. */
function noting(hop: Hop, handler: Dispatcher.DispatchHandler): Dispatcher.DispatchHandler {
  return {
    onRequestStart: (...given) => handler.onRequestStart?.(...given),
    onResponseStart(controller, status, { 'content-encoding': encoding, ...headers }, message) {
      hop.status = status;
      hop.encoding = encoding?.toString();
      controller.rawHeaders = headers;
      handler.onResponseStart?.(controller, status, headers, message);
    },
    onResponseData: (...given) => handler.onResponseData?.(...given),
    onResponseEnd: (...given) => handler.onResponseEnd?.(...given),
    onResponseError: (...given) => handler.onResponseError?.(...given),
  };
}
