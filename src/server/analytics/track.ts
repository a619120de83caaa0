import { isbot } from 'isbot';
import type { Click, PageView } from '../../contract/tracking.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { recordEvent } from './record-event.ts';
import { findPage, findStory } from './site-pages.ts';

export async function trackPageView(c: RequestContext, view: PageView): Promise<void> {
  const { services } = c.env;
  if (!mayCount(c) || isbot(view.userAgent)) return;

  const page = await findPage(services.db, view.path);
  if (!page) return;

  const referrer = referringHost(c, view.referrer);
  await recordEvent(services, view.sessionId, { kind: 'view', page: page.path, referrer });
}

export async function trackClick(c: RequestContext, click: Click): Promise<void> {
  const { services } = c.env;
  if (!mayCount(c)) return;

  const page = click.path ? await findPage(services.db, click.path) : undefined;
  if (click.path && !page) return;

  const story =
    page?.issueId && click.elementType === 'link' && leavesPage(c, page.path, click.targetUrl)
      ? await findStory(services.db, page.issueId, click)
      : null;
  await recordEvent(services, click.sessionId, { kind: click.elementType, story });
}

function mayCount(c: RequestContext): boolean {
  return (
    c.env.services.settings.tracking &&
    c.req.header('DNT') !== '1' &&
    c.req.header('Sec-GPC') !== '1' &&
    !isbot(c.req.header('User-Agent'))
  );
}

function referringHost(c: RequestContext, referrer: string): string | null {
  const url = URL.parse(referrer);
  if (!url || isOwn(c, url)) return null;

  const host = hostOf(url);
  return /^[a-z0-9][a-z0-9._-]{0,252}$/.test(host) ? host : null;
}

/** A jump from the list of stories to one of them is no click on that story's links. */
function leavesPage(c: RequestContext, pagePath: string, targetUrl: string): boolean {
  const target = URL.parse(targetUrl, c.env.services.settings.site.url + pagePath);
  return !target || !isOwn(c, target) || target.pathname !== pagePath;
}

function isOwn(c: RequestContext, url: URL): boolean {
  const ownUrls = [c.env.services.settings.site.url, c.req.url];
  return ownUrls.some((own) => hostOf(new URL(own)) === hostOf(url));
}

function hostOf(url: URL): string {
  return url.hostname.toLowerCase().replace(/^www\.|\.$/g, '');
}
