import { accountApi } from '../../contract/account.ts';
import {
  beginSecondFactor,
  changeCredentials,
  confirmSecondFactor,
  renewRecoveryCodes,
  turnOffSecondFactor,
} from '../auth/account.ts';
import { visitOf } from '../auth/guard.ts';
import { hasShownLastCode, secondFactorOf } from '../auth/second-factor.ts';
import { endSession, endSessionsOf, listSessions } from '../auth/sessions.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { currentSite } from '../site/identity.ts';

export const accountRoutes = implement(accountApi, {
  'GET /api/admin/account': ({ c }) => c.var.session.user,

  async 'PUT /api/admin/account'({ body, c }) {
    await changeCredentials(visitOf(c), body);
    return { success: true };
  },

  async 'GET /api/admin/account/second-factor'({ services: { db }, c }) {
    const status = await secondFactorOf(db, c.var.session.user.id);
    const isLast = status.enabled && (await hasShownLastCode(db, c.var.session));
    return isLast ? { ...status, lastCodeShown: true } : status;
  },

  async 'POST /api/admin/account/second-factor'({ services, body, c }) {
    return beginSecondFactor(visitOf(c), body, (await currentSite(services)).name);
  },

  async 'PUT /api/admin/account/second-factor'({ body, c }) {
    return { recoveryCodes: await confirmSecondFactor(visitOf(c), body.code) };
  },

  async 'POST /api/admin/account/second-factor/off'({ body, c }) {
    await turnOffSecondFactor(visitOf(c), body);
    return { success: true };
  },

  async 'POST /api/admin/account/recovery-codes'({ body, c }) {
    return { recoveryCodes: await renewRecoveryCodes(visitOf(c), body) };
  },

  'GET /api/admin/account/sessions': ({ services, c }) => listSessions(services, c.var.session),

  async 'DELETE /api/admin/account/sessions'({ services, clientAddress, c }) {
    const { id, user } = c.var.session;
    await endSessionsOf(services.db, user.id, id);
    await logSecurityEvent(services, 'session_ended', clientAddress, 'All other sessions');
    return { success: true };
  },

  async 'DELETE /api/admin/account/sessions/:id'({ services, params, clientAddress, c }) {
    const own = await listSessions(services, c.var.session);
    if (!own.some(({ id }) => id === params.id)) throw notFound('Session');

    await endSession(services.db, params.id);
    await logSecurityEvent(services, 'session_ended', clientAddress);
    return { success: true };
  },
});
