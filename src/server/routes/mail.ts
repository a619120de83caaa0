import { mailApi } from '../../contract/mail.ts';
import { emailForService, issueEmail } from '../../document/email/issue-email.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { emailSource } from '../issues/email-source.ts';
import { findIssue } from '../issues/queries.ts';
import { keepPicturesOf } from '../media/prune.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { readMailState, saveMailDraft } from '../sending/mail-draft.ts';

export const mailRoutes = implement(mailApi, {
  async 'GET /api/admin/newsletters/:id/email'({ services, params, query }) {
    const source = await emailSource(services, await findIssue(services.db, params.id));
    const email = issueEmail(source, { keepsTables: query.tables === 'keep' });
    await keepPicturesOf(services.db, email.html + email.document);
    return email;
  },

  async 'GET /api/admin/newsletters/:id/mail-draft'({ services, params }) {
    const issue = await findIssue(services.db, params.id);
    return readMailState(services, issue.id);
  },

  async 'POST /api/admin/newsletters/:id/mail-draft'({ services, params, clientAddress }) {
    const issue = await findIssue(services.db, params.id);
    const email = emailForService(await emailSource(services, issue));
    await keepPicturesOf(services.db, email.body);
    const draft = await saveMailDraft(services, issue, email);

    const detail = `${numberedTitle(issue)}, at ${draft.service}`;
    await logSecurityEvent(services, 'mail_draft_saved', clientAddress, detail);
    return draft;
  },
});
