import { isbot } from 'isbot';
import type { Click, PageView } from '../../contract/tracking.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { fingerprint } from './calls.ts';
import { recordCall } from './record-event.ts';
import { referrerName } from './referrers.ts';
import { pagePath } from './site-pages.ts';

/** The `data-analytics-id` of each Subscribe button. A story's own id could begin alike. */
const SUBSCRIBE = /^subscribe-(header|menu|hero|banner|form)$/;

export async function trackPageView(c: RequestContext, view: PageView): Promise<void> {
  const { services } = c.env;
  const path = pagePath(view.path);
  if (!path || !mayCount(c) || isbot(view.userAgent)) return;

  await recordCall(services, {
    at: services.now(),
    reader: view.sessionId,
    kind: 'view',
    path,
    referrer: referrerOf(c, view.referrer),
    anchor: '',
    link: '',
  });
}

export async function trackClick(c: RequestContext, click: Click): Promise<void> {
  const { services } = c.env;
  const path = click.path ? pagePath(click.path) : '';
  if (path === undefined || !mayCount(c)) return;

  const kind = SUBSCRIBE.test(click.elementId) ? 'subscribe' : click.elementType;
  const mayBeInStory =
    kind === 'link' && path.startsWith('/newsletter/') && leavesPage(c, path, click.targetUrl);

  await recordCall(services, {
    at: services.now(),
    reader: click.sessionId,
    kind,
    path,
    referrer: '',
    anchor: mayBeInStory ? fingerprint(click.elementId) : '',
    link: mayBeInStory ? fingerprint(click.targetUrl) : '',
  });
}

function mayCount(c: RequestContext): boolean {
  return (
    c.env.services.settings.tracking &&
    c.req.header('DNT') !== '1' &&
    c.req.header('Sec-GPC') !== '1' &&
    !isbot(c.req.header('User-Agent'))
  );
}

function referrerOf(c: RequestContext, referrer: string): string {
  const url = URL.parse(referrer);
  if (!url || isOwn(c, url)) return '';

  const host = hostOf(url);
  return /^[a-z0-9][a-z0-9._-]{0,252}$/.test(host) ? referrerName(host) : '';
}

/** A jump from the list of stories to one of them is no click on that story's links. */
function leavesPage(c: RequestContext, path: string, targetUrl: string): boolean {
  const target = URL.parse(targetUrl, c.env.services.settings.site.url + path);
  return !target || !isOwn(c, target) || target.pathname !== path;
}

function isOwn(c: RequestContext, url: URL): boolean {
  const ownUrls = [c.env.services.settings.site.url, c.req.url];
  return ownUrls.some((own) => hostOf(new URL(own)) === hostOf(url));
}

function hostOf(url: URL): string {
  return url.hostname.toLowerCase().replace(/^www\.|\.$/g, '');
}
