import dns from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings.ts';
import { FetchError } from './fetch-error.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(address: string): boolean {
  const ip = ipaddr.process(address);
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
}

function isLoopback(host: string): boolean {
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost';
}

function privateAddress(host: string): FetchError {
  const message = `${host} is a private address. To allow it, name it in FETCH_ALLOW_HOSTS.`;
  return new FetchError('refused', message);
}

/**
 * Throws if the address may not be contacted, and otherwise returns the look-up that the
 * connection must use. Judging the very addresses that it connects to defeats DNS rebinding.
 */
export function admit(
  url: URL,
  { fetchAllowHosts, offline }: Pick<Settings, 'fetchAllowHosts' | 'offline'>,
  trusted: boolean,
): LookupFunction | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const mayBePrivate =
    trusted || [host, url.hostname, url.host].some((name) => fetchAllowHosts.includes(name));

  if (!mayBePrivate && isIP(host) && !isPublicAddress(host)) throw privateAddress(host);
  if (offline && !isLoopback(host)) {
    throw new FetchError('offline', `${host} was not contacted, because OFFLINE is set.`);
  }
  return mayBePrivate ? undefined : lookUpPublicAddresses;
}

const lookUpPublicAddresses: LookupFunction = (host, options, callback) => {
  dns.lookup(host, { ...options, all: true }, (error, found) => {
    if (error) return callback(error, []);

    const addresses = found.filter(({ address }) => isPublicAddress(address));
    const [first] = addresses;
    if (!first) return callback(privateAddress(host), []);
    return options.all ? callback(null, addresses) : callback(null, first.address, first.family);
  });
};
