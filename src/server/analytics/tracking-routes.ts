import { isbot } from 'isbot';
import * as z from 'zod';
import { KB } from '../../lib/bytes.ts';
import { requiredText, text } from '../../lib/fields.ts';
import { readJson } from '../platform/http/input.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { recordEvent } from './record-event.ts';
import { findPage, findStory } from './site-pages.ts';

const MAX_BODY = 4 * KB;

const sessionId = requiredText(200);
const path = text(MAX_BODY).startsWith('/', 'must start with a slash');
const optionalText = text(MAX_BODY)
  .nullish()
  .transform((value) => value ?? '');

const pageViewSchema = z.object({
  path,
  sessionId,
  userAgent: optionalText,
  referrer: optionalText,
});

const clickSchema = z.object({
  elementType: z.enum(['link', 'button'], 'must be link or button'),
  targetUrl: optionalText,
  elementId: optionalText,
  path: path.nullish(),
  sessionId,
});

/** The same whether or not the event counted, so that it tells nothing about drafts or the portal. */
const ACCEPTED = { success: true };

export const trackingRoutes = router();

trackingRoutes.post('/api/analytics/page-view', async (c) => {
  const { services } = c.env;
  const view = await readJson(c, pageViewSchema, MAX_BODY);
  if (!mayCount(c) || isbot(view.userAgent)) return c.json(ACCEPTED);

  const page = await findPage(services.db, view.path);
  if (!page) return c.json(ACCEPTED);

  const referrer = referringHost(c, view.referrer);
  await recordEvent(services, view.sessionId, { kind: 'view', page: page.path, referrer });
  return c.json(ACCEPTED);
});

trackingRoutes.post('/api/analytics/click-event', async (c) => {
  const { services } = c.env;
  const click = await readJson(c, clickSchema, MAX_BODY);
  if (!mayCount(c)) return c.json(ACCEPTED);

  const page = click.path ? await findPage(services.db, click.path) : undefined;
  if (click.path && !page) return c.json(ACCEPTED);

  const story =
    page?.issueId && click.elementType === 'link' && leavesPage(c, page.path, click.targetUrl)
      ? await findStory(services.db, page.issueId, click)
      : null;
  await recordEvent(services, click.sessionId, { kind: click.elementType, story });
  return c.json(ACCEPTED);
});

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
