import { MB } from '../../lib/bytes.ts';
import { errorCode } from '../../lib/errors.ts';
import { FetchError, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';

export type Probe =
  { state: 'alive' } | { state: 'dead' | 'unchecked'; reason: string; isUnknownHost?: boolean };

const AT_ONCE = 8;
const LIMITS = { eachMs: 6000, allMs: 20_000 };

/** Any other refusal may only mean that the site keeps robots out, or has a bad minute. */
const GONE = [404, 410];

/** Asks each address whether it exists. No request goes to one that `avoid` names, even by redirect. */
export async function probeLinks(
  services: Services,
  urls: string[],
  avoid: (url: URL) => boolean,
  limits = LIMITS,
): Promise<Map<string, Probe>> {
  const deadline = Date.now() + limits.allMs;
  const waiting = [...urls];
  const probes = new Map<string, Probe>();

  async function statusOf(url: string, method: string): Promise<number> {
    const timeoutMs = Math.min(limits.eachMs, deadline - Date.now());
    return (await guardedFetch(services, url, { method, timeoutMs, maxBytes: 2 * MB, avoid }))
      .status;
  }

  async function probe(url: string): Promise<Probe> {
    if (Date.now() >= deadline)
      return { state: 'unchecked', reason: 'The time for checking ran out.' };

    // Some servers fail at HEAD alone, so only GET can condemn a link.
    const head = await statusOf(url, 'HEAD').catch((error: unknown) => {
      if (error instanceof FetchError && (error.kind === 'connection' || error.kind === 'encoding'))
        return undefined;
      throw error;
    });
    const status = head !== undefined && head < 400 ? head : await statusOf(url, 'GET');

    if (status < 400) return { state: 'alive' };
    return {
      state: GONE.includes(status) ? 'dead' : 'unchecked',
      reason: `The server answers with status ${status}.`,
    };
  }

  async function work(): Promise<void> {
    for (let url = waiting.shift(); url; url = waiting.shift())
      probes.set(url, await probe(url).catch(failure));
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return withUnknownHostsDead(probes);
}

function failure(error: unknown): Probe {
  if (!(error instanceof FetchError)) throw error;
  return {
    state: 'unchecked',
    reason: error.message,
    isUnknownHost: errorCode(error.cause) === 'ENOTFOUND',
  };
}

/** Without a network every host is unknown, so that counts only once another link has worked. */
export function withUnknownHostsDead(probes: Map<string, Probe>): Map<string, Probe> {
  if (![...probes.values()].some(({ state }) => state === 'alive')) return probes;

  const judge = (probe: Probe): Probe =>
    probe.state === 'unchecked' && probe.isUnknownHost ? { ...probe, state: 'dead' } : probe;
  return new Map([...probes].map(([url, probe]) => [url, judge(probe)]));
}
