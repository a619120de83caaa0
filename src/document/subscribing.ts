import { isPlaceholderAddress } from '../lib/placeholders.ts';
import { DEFAULT_SITE, type SiteSettings } from './site.ts';

/** A plain form that posts straight to the mail service. */
export interface SubscribeForm {
  service: 'Buttondown' | 'listmonk';
  action: string;
  /** What the service expects beside `email`. */
  hidden: Record<string, string>;
}

export const BUTTONDOWN_FORM = 'https://buttondown.com/api/emails/embed-subscribe/';
export const LISTMONK_FORM = '/subscription/form';

export function formServiceOf(address: string): SubscribeForm['service'] | undefined {
  const path = URL.parse(address)?.pathname ?? '';
  if (path.endsWith(LISTMONK_FORM)) return 'listmonk';
  return /^\/api\/emails\/embed-subscribe\/[\w.-]+$/.test(path) ? 'Buttondown' : undefined;
}

export function subscribeForm(site: SiteSettings): SubscribeForm | undefined {
  const { subscribeFormUrl: action, subscribeFormList: list } = site;
  const service = formServiceOf(action);

  return (
    service && { service, action, hidden: service === 'listmonk' ? { l: list } : { embed: '1' } }
  );
}

/** Where a page's forms may lead. The service may send the reader on to the subscribe page. */
export function formOrigins(site: SiteSettings): string[] {
  const addresses = subscribeForm(site) ? [site.subscribeFormUrl, site.subscribeUrl] : [];
  const origins = addresses.map((address) => new URL(address).origin);
  // A host may hold characters that would end the policy's directive.
  return [...new Set(origins)].filter((origin) => /^https?:\/\/[\w.:-]+$/.test(origin));
}

/** With an e-mail field and no address of their own, the other buttons open the service's page. */
export function defaultSubscribeUrl(configured: string, formUrl = ''): string {
  if (!formUrl || !isPlaceholderAddress(configured)) return configured;
  return formUrl.replace('/api/emails/embed-subscribe/', '/');
}

/** It names Substack only for Substack's address, or while there is none. */
export function defaultSubscribeLabel(site: SiteSettings): string {
  const isSubstack = /(^|\.)substack\.com$/.test(URL.parse(site.subscribeUrl)?.hostname ?? '');
  const namesIt = (isSubstack || isPlaceholderAddress(site.subscribeUrl)) && !site.subscribeFormUrl;
  return namesIt ? DEFAULT_SITE.subscribeLabel : 'Subscribe';
}
