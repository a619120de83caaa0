import * as z from 'zod';
import { mailBody } from '../../document/mail-body.ts';
import type { IssueEmail } from '../../document/to-email.ts';
import { after, DAY } from '../../lib/dates.ts';
import { missingIf } from './ask.ts';
import { literalHtml, literalLine } from './literal.ts';
import type { MailProvider } from './mail-service.ts';

const mail = z.object({
  id: z.string(),
  status: z.string(),
  metadata: z.object({ watchdesk: z.unknown().optional() }).nullish(),
});
const mailPage = z.object({ results: z.array(mail), next: z.string().nullish() });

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
      const day = after(since, -DAY).toISOString().slice(0, 10);
      const query = `creation_date__start=${day}&excluded_fields=body`;

      for (let page = 1; ; page++) {
        const { results, next } = await ask(`GET /v1/emails?${query}&page=${page}`, mailPage);
        const found = results.find(
          ({ metadata, status }) => metadata?.watchdesk === text && status !== 'deleted',
        );
        if (found || !next) return found;
      }
    },

    // Without this status, Buttondown sends at once.
    create: (email, { text }) =>
      ask('POST /v1/emails', mail, {
        ...fieldsOf(email),
        status: 'draft',
        metadata: { watchdesk: text },
      }),

    async update({ id }, email) {
      await ask(`PATCH ${pathOf(id)}`, mail, fieldsOf(email));
    },
  }),
};

function pathOf(id: string): `/${string}` {
  return `/v1/emails/${encodeURIComponent(id)}`;
}

function fieldsOf(email: IssueEmail): object {
  return {
    subject: literalLine(email.title),
    body: `<!-- buttondown-editor-mode: fancy -->${literalHtml(mailBody(email))}`,
  };
}
