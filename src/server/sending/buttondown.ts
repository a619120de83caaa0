import pLimit from 'p-limit';
import * as z from 'zod';
import type { LinkClicks } from '../../contract/results.ts';
import type { EmailForService } from '../../document/email/issue-email.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { missingIf } from './ask.ts';
import { literalHtml, literalLine } from './literal.ts';
import type { Ask, MailProvider, Mark, RemoteMail } from './mail-service.ts';

const mail = z
  .object({
    id: z.string(),
    status: z.string(),
    metadata: z.record(z.string(), z.unknown()).nullish(),
  })
  .transform(({ id, status, metadata }) => ({ id, status, kept: metadata ?? {} }));
const mailPage = z.object({ results: z.array(mail), next: z.string().nullish() });

const analytics = z.object({ recipients: z.number(), opens: z.number(), clicks: z.number() });
const click = z.object({
  subscriber_id: z.string().nullish(),
  metadata: z.object({ url: z.string().optional() }).nullish(),
});
const clickPage = z.object({
  results: z.array(click),
  count: z.number(),
  next: z.string().nullish(),
});

/** Clicks come one by one, a hundred to a page. More than these can't be read in a request's time. */
const MOST_CLICKS = 5000;
const PAGES_AT_ONCE = 5;

const NOT_GONE_OUT = ['draft', 'scheduled', 'about_to_send'];

export const buttondown: MailProvider = {
  name: 'Buttondown',

  // Earlier versions of the API leave drafts out of the list of e-mails.
  headers: (key) => ({ Authorization: `Token ${key}`, 'X-API-Version': '2025-06-01' }),

  pageOf: (_, id) => `https://buttondown.com/emails/${encodeURIComponent(id)}`,

  connect: (ask) => ({
    async read(id) {
      const found = await ask(`GET ${pathOf(id)}`, mail).catch(missingIf(404));
      return found?.status === 'deleted' ? undefined : found;
    },

    async find({ text, since }) {
      const day = utcDay(after(since, -DAY));
      const query = `creation_date__start=${day}&excluded_fields=body`;

      for (let page = 1; ; page++) {
        const { results, next } = await ask(`GET /v1/emails?${query}&page=${page}`, mailPage);
        const found = results.find(
          ({ kept, status }) => kept.watchdesk === text && status !== 'deleted',
        );
        if (found || !next) return found;
      }
    },

    // Without this status, Buttondown sends at once.
    create: (email, mark) =>
      ask('POST /v1/emails', mail, { ...fieldsOf(email, mark), status: 'draft' }),

    async update({ id, kept }, email, mark) {
      await ask(`PATCH ${pathOf(id)}`, mail, fieldsOf(email, mark, kept));
    },

    async figures({ id, status }) {
      if (NOT_GONE_OUT.includes(status)) return undefined;

      const totals = await ask(`GET ${pathOf(id)}/analytics`, analytics);
      // A key or a plan may allow the totals and not the events.
      const links = await clicksByLink(ask, id).catch(missingIf(400, 402, 403, 404));
      return { ...totals, links: links ?? [], hasEveryLink: links !== undefined };
    },
  }),
};

/** Undefined where they can't all be read, since a part of them would pass for the whole. */
async function clicksByLink(ask: Ask, id: string): Promise<LinkClicks[] | undefined> {
  // The oldest first, so that a new click moves none to another page.
  const query = `email_id=${encodeURIComponent(id)}&event_type=clicked&ordering=creation_date`;
  const readPage = (page: number): Promise<z.infer<typeof clickPage>> =>
    ask(`GET /v1/events?${query}&page=${page}`, clickPage);

  const first = await readPage(1);
  if (first.count > MOST_CLICKS) return undefined;

  const length = first.next ? Math.ceil(first.count / Math.max(first.results.length, 1)) - 1 : 0;
  const later = Array.from({ length }, (_, at) => at + 2);
  const pages = [first, ...(await pLimit(PAGES_AT_ONCE).map(later, readPage))];

  const byLink = Map.groupBy(
    pages.flatMap(({ results }) => results),
    ({ metadata }) => metadata?.url ?? '',
  );
  if (byLink.has('')) return undefined;

  // Buttondown's total leaves out a reader's repeats, so these do too.
  return [...byLink].map(([url, clicks]) => ({
    url,
    clicks: new Set(clicks.map((click) => click.subscriber_id ?? click)).size,
  }));
}

function pathOf(id: string): `/${string}` {
  return `/v1/emails/${encodeURIComponent(id)}`;
}

function fieldsOf(email: EmailForService, mark: Mark, metadata?: RemoteMail['kept']): object {
  return {
    subject: literalLine(email.subject),
    description: literalLine(email.preview),
    // In this mode it is HTML, inside Buttondown's template and above its unsubscribe line.
    body: `<!-- buttondown-editor-mode: fancy -->${email.styles}${literalHtml(email.body)}`,
    // Buttondown keeps a public copy, which would compete with the page.
    canonical_url: email.url,
    // An update replaces all of it.
    metadata: { ...metadata, watchdesk: mark.text },
  };
}
