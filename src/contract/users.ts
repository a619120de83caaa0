import * as z from 'zod';
import { KB } from '../lib/bytes.ts';
import { requiredText, text } from '../lib/fields.ts';
import { type Account, newCredential, ROLES, type User } from './auth.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

export const INVITATION_DAYS = 7;

const name = requiredText(120);
const role = z.enum(ROLES, `must be ${ROLES.join(' or ')}`);

export const newUserSchema = z.object({
  name,
  email: text(254).trim().pipe(z.email('must be an e-mail address')),
  role: role.default('editor'),
});

const userChangeSchema = z.object({ name, role }).partial();

const tokenSchema = z.object({ token: text(200) });
export const acceptanceSchema = tokenSchema.extend({
  password: newCredential,
  secretKey: newCredential,
});

export type NewUser = z.infer<typeof newUserSchema>;
export type UserChange = z.infer<typeof userChangeSchema>;
export type Acceptance = z.infer<typeof acceptanceSchema>;

export interface InvitedUser extends User {
  /** Only this answer has it. */
  inviteUrl: string;
}

export const userApi = {
  'GET /api/admin/users': { adminOnly: true, answer: json<User[]>() },
  'POST /api/admin/users': {
    adminOnly: true,
    body: newUserSchema,
    status: 201,
    answer: json<InvitedUser>(),
  },
  'PUT /api/admin/users/:id': { adminOnly: true, body: userChangeSchema, answer: json<User>() },
  'DELETE /api/admin/users/:id': { adminOnly: true, answer: success },
  'POST /api/admin/users/:id/invitation': { adminOnly: true, answer: json<InvitedUser>() },
} satisfies RouteTable;

/** These answer before login, to whoever has a link's token. */
export const invitationApi = {
  'POST /api/admin/invitation': { body: tokenSchema, maxBytes: KB, answer: json<Account>() },
  'PUT /api/admin/invitation': {
    body: acceptanceSchema,
    maxBytes: 8 * KB,
    answer: json<Account>(),
  },
} satisfies RouteTable;
