import * as z from 'zod';
import type { EmailForService } from '../../document/email/issue-email.ts';
import { missingIf } from './ask.ts';
import { literalHtml, literalLine } from './literal.ts';
import type { MailProvider, RemoteMail } from './mail-service.ts';

/** A list or an attachment that has been deleted is still named, without an id. */
const ids = z
  .array(z.object({ id: z.number().nullish() }))
  .nullish()
  .transform((items) => (items ?? []).flatMap(({ id }) => id || []));

const campaign = z.object({
  id: z.number(),
  status: z.string(),
  tags: z.array(z.string()).nullish(),
  lists: ids,
  media: ids,
});
const oneCampaign = z.object({ data: campaign });
const campaigns = z.object({ data: z.object({ results: z.array(campaign) }) });

const totals = z.object({
  data: z.object({ sent: z.number(), views: z.number(), clicks: z.number() }),
});
const linkCounts = z.object({
  data: z.array(z.object({ url: z.string(), count: z.number() })).nullable(),
});

/** listmonk lists only this many, the most clicked first. */
const LISTED_LINKS = 50;

/** Its default template has a white margin, which crowds a phone and frames the dark colours. */
const NO_FRAME = '<style>.wrap{padding:0 !important}</style>';

export const listmonk: MailProvider = {
  name: 'listmonk',

  headers: (key) => ({ Authorization: `token ${key}` }),

  pageOf: (serviceUrl, id) => `${serviceUrl}/admin/campaigns/${id}`,

  connect(ask, { mail, tracking }) {
    function remoteOf({ id, status, lists, media, tags }: z.infer<typeof campaign>): RemoteMail {
      const kept = { lists: lists.length > 0 ? lists : [mail?.list], media, tags };
      return { id: String(id), status, kept };
    }

    return {
      async read(id) {
        // For a campaign that it doesn't have, listmonk answers 400, or 403 to a user who is limited
        // to some lists. A key that is really wrong is refused again by the search that follows.
        const isGone = missingIf(400, 403, 404);
        const found = await ask(`GET /api/campaigns/${id}`, oneCampaign).catch(isGone);
        return found && remoteOf(found.data);
      },

      async find({ text }) {
        const query = `tag=${text}&no_body=true&per_page=all`;
        const { data } = await ask(`GET /api/campaigns?${query}`, campaigns);
        const found = data.results.find(({ tags }) => tags?.includes(text));
        return found && remoteOf(found);
      },

      // A new campaign is always a draft. Only the route for its status would start it.
      async create(email, { text }) {
        const fields = {
          ...fieldsOf(email, tracking),
          type: 'regular',
          lists: [mail?.list],
          tags: [text],
        };
        return remoteOf((await ask('POST /api/campaigns', oneCampaign, fields)).data);
      },

      async update({ id, kept }, email) {
        await ask(`PUT /api/campaigns/${id}`, oneCampaign, {
          ...kept,
          ...fieldsOf(email, tracking),
        });
      },

      async figures({ id, status }) {
        if (status === 'draft' || status === 'scheduled') return undefined;

        const { data } = await ask(`GET /api/campaigns/${id}?no_body=true`, totals);
        // This needs a permission of its own.
        const query = `id=${id}&from=2000-01-01&to=2199-12-31`;
        const listed = await ask(`GET /api/campaigns/analytics/links?${query}`, linkCounts).catch(
          missingIf(403),
        );
        const links = (listed?.data ?? []).map(({ url, count }) => ({ url, clicks: count }));

        return {
          recipients: data.sent,
          opens: data.views,
          clicks: data.clicks,
          links,
          hasEveryLink: tracking && listed !== undefined && links.length < LISTED_LINKS,
        };
      },
    };
  },
};

function fieldsOf(email: EmailForService, tracking: boolean): object {
  const body = literalHtml(email.body);

  return {
    name: email.title || email.subject,
    subject: literalLine(email.subject),
    content_type: 'html',
    body: NO_FRAME + email.styles + (tracking ? withLinksCounted(body) : body),
  };
}

/**
 * listmonk counts clicks only on links that ask for it, and sends the reader on to the same address.
 * It decodes no entity but `&amp;`, so a link with a quote or a brace in it is left alone.
 */
function withLinksCounted(html: string): string {
  return html.replace(
    /(?<=<a href=")https?:(?:&amp;|&#x27;|[^"&\\`\s])+(?=")/g,
    (address) => `{{ TrackLink "${address.replaceAll('&#x27;', "'")}" }}`,
  );
}
