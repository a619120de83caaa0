import { invitationApi, userApi } from '../../contract/users.ts';
import { visitOf } from '../auth/guard.ts';
import { acceptInvitation, inviteAgain, inviteUser, readInvitation } from '../auth/invitations.ts';
import { listUsers, removeUser, updateUser } from '../auth/users.ts';
import { implement } from '../platform/http/implement.ts';

export const userRoutes = implement(userApi, {
  'GET /api/admin/users': ({ services }) => listUsers(services.db),

  'POST /api/admin/users': ({ body, c }) => inviteUser(visitOf(c), body),

  'PUT /api/admin/users/:id': ({ params, body, c }) => updateUser(visitOf(c), params.id, body),

  async 'DELETE /api/admin/users/:id'({ params, c }) {
    await removeUser(visitOf(c), params.id);
    return { success: true };
  },

  'POST /api/admin/users/:id/invitation': ({ params, c }) => inviteAgain(visitOf(c), params.id),
});

export const invitationRoutes = implement(invitationApi, {
  'POST /api/admin/invitation': ({ services, body }) => readInvitation(services, body.token),

  'PUT /api/admin/invitation': ({ services, body, clientAddress }) =>
    acceptInvitation(services, body, clientAddress),
});
