import * as z from 'zod';
import { mailBody } from '../../document/mail-body.ts';
import type { IssueEmail } from '../../document/to-email.ts';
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

export const listmonk: MailProvider = {
  name: 'listmonk',

  headers: (key) => ({ Authorization: `token ${key}` }),

  pageOf: (serviceUrl, id) => `${serviceUrl}/admin/campaigns/${id}`,

  connect(ask, list) {
    function remoteOf({ id, status, lists, media }: z.infer<typeof campaign>): RemoteMail {
      return { id: String(id), status, kept: { lists: lists.length > 0 ? lists : [list], media } };
    }

    return {
      async read(id) {
        // listmonk answers 400 for a campaign that it doesn't have.
        const found = await ask(`GET /api/campaigns/${id}`, oneCampaign).catch(missingIf(400, 404));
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
        const fields = { ...fieldsOf(email), type: 'regular', lists: [list], tags: [text] };
        return remoteOf((await ask('POST /api/campaigns', oneCampaign, fields)).data);
      },

      async update({ id, kept }, email) {
        await ask(`PUT /api/campaigns/${id}`, oneCampaign, { ...kept, ...fieldsOf(email) });
      },
    };
  },
};

function fieldsOf(email: IssueEmail): object {
  return {
    name: email.title,
    subject: literalLine(email.title),
    content_type: 'html',
    body: literalHtml(mailBody(email)),
  };
}
