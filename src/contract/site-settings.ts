import * as z from 'zod';
import type { SiteIdentity, SiteSettings } from '../document/site.ts';
import { BUTTONDOWN_FORM, formServiceOf, LISTMONK_FORM } from '../document/subscribing.ts';
import { pictureAddress, requiredText, text, webUrl } from '../lib/fields.ts';
import { foldWhitespace } from '../lib/text.ts';
import { isWebUrl, safeUrl } from '../lib/urls.ts';
import { json, type RouteTable } from './route.ts';

export const MAX_LINKS = { headerLinks: 4, footerLinks: 8 };

export interface SiteRecord extends SiteIdentity {
  /** What each setting would be if it were not saved: its environment variable, or the default. */
  defaults: SiteSettings;
}

/** Names reach titles, feeds and e-mails, where a line break or a control character does harm. */
function line(schema: z.ZodString): z.ZodString {
  return schema
    .overwrite(foldWhitespace)
    .refine((value) => !/\p{Cc}/u.test(value), 'must not contain a control character');
}

/** A browser takes `//host` and `/\host` to another site. */
const OWN_PATH = /^\/(?![/\\])[^\s\p{Cc}]*$/u;

const linkUrl = text(500)
  .trim()
  .refine(
    (url) => OWN_PATH.test(url) || safeUrl(url) !== undefined,
    'must be a path such as /about, or a full http(s) or mailto address',
  );

function links(most: number, labelLength: number) {
  return z
    .array(
      z.object({ label: line(requiredText(labelLength)), url: linkUrl }),
      'must be a list of links',
    )
    .max(most, `must have at most ${most} links`);
}

const accent = text(7)
  .toLowerCase()
  .overwrite((colour) => colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'))
  .regex(/^#[0-9a-f]{6}$/, 'must be a colour such as #1a4fc4');

/** A web address, or empty. `toAddress` spells out a handle. */
function profile(toAddress: (typed: string) => string, error: string): z.ZodString {
  return text(2048)
    .trim()
    .overwrite(toAddress)
    .refine((url) => !url || isWebUrl(url), error);
}

/** A Buttondown newsletter's own address, and listmonk's form page, say where their forms post. */
const subscribeFormUrl = text(2048)
  .trim()
  .overwrite((typed) =>
    typed
      .replace(/\/$/, '')
      .replace(
        /^https:\/\/buttondown\.(?:com|email)\/(?:api\/emails\/embed-subscribe\/)?(?=[\w.-]+$)/,
        BUTTONDOWN_FORM,
      ),
  )
  .refine(
    (url) => !url || (isWebUrl(url) && formServiceOf(url)),
    `must be https://buttondown.com/ and your name there, or listmonk’s address with ${LISTMONK_FORM}`,
  );

/** A setting that is left out stays as it is. Null forgets what was saved. */
export const siteUpdateSchema = z.object({
  name: line(requiredText(80)).nullish(),
  tagline: line(text(160)).nullish(),
  description: line(text(300)).nullish(),
  author: line(requiredText(120)).nullish(),
  logo: pictureAddress.nullish(),
  accent: accent.nullish(),
  subscribeUrl: webUrl.nullish(),
  subscribeLabel: line(requiredText(32)).nullish(),
  subscribeFormUrl: subscribeFormUrl.nullish(),
  subscribeFormList: text(100)
    .trim()
    .refine((list) => !list || z.guid().safeParse(list).success, 'must be the UUID of a list')
    .nullish(),
  networkUrl: profile((url) => url, 'must be a full http(s) address').nullish(),
  mastodonUrl: profile(
    (typed) => typed.replace(/^@?([\w.-]+)@([\w-]+\.[\w.-]+)$/, 'https://$2/@$1'),
    'must be a profile’s address, or a handle such as @name@infosec.exchange',
  ).nullish(),
  blueskyUrl: profile(
    (typed) => typed.replace(/^@?([\w-]+\.[\w.-]+)$/, 'https://bsky.app/profile/$1'),
    'must be a profile’s address, or a handle such as name.bsky.social',
  ).nullish(),
  contactEmail: text(254).trim().pipe(z.email('must be an e-mail address')).nullish(),
  bannerTitle: line(requiredText(80)).nullish(),
  bannerNote: line(text(160)).nullish(),
  headerLinks: links(MAX_LINKS.headerLinks, 20).nullish(),
  footerLinks: links(MAX_LINKS.footerLinks, 40).nullish(),
} satisfies Record<keyof SiteSettings, z.ZodType>);

const siteChangeSchema = siteUpdateSchema.extend({
  /** The lists as they were when the editing began. What others have done to them since is kept. */
  basedOn: siteUpdateSchema.pick({ headerLinks: true, footerLinks: true }).optional(),
});

export type SiteUpdate = z.output<typeof siteUpdateSchema>;
export type SiteChange = z.output<typeof siteChangeSchema>;

export const siteSettingsApi = {
  'GET /api/admin/site': { adminOnly: true, answer: json<SiteRecord>() },
  'PUT /api/admin/site': { adminOnly: true, body: siteChangeSchema, answer: json<SiteRecord>() },
  /** What readers see anyway. An editor's portal needs it for its title and the default author. */
  'GET /api/admin/site-identity': { answer: json<SiteIdentity>() },
} satisfies RouteTable;
