import * as z from 'zod';
import { KB } from '../lib/bytes.ts';
import { text } from '../lib/fields.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

export const MIN_CREDENTIAL_LENGTH = 12;

export const ROLES = ['admin', 'editor'] as const;

export type Role = (typeof ROLES)[number];

export const loginSchema = z.object({
  email: z.string('Valid email required').trim().pipe(z.email('Valid email required').max(254)),
  password: z.string('Password required').min(1, 'Password required').max(1024),
  secretKey: z.string('Secret key required').min(1, 'Secret key required').max(1024),
  /** For a user with a second factor: a code of the app, or a recovery code. */
  code: text(64).trim().optional(),
});

export const newCredential = text(1024).min(
  MIN_CREDENTIAL_LENGTH,
  `must have at least ${MIN_CREDENTIAL_LENGTH} characters`,
);

export type Login = z.infer<typeof loginSchema>;

export interface LoginAnswer {
  sessionToken: string;
  userId: number;
  /** The addresses that were blocked since the previous login. Empty for an editor. */
  blocks: SecurityEvent[];
  /** Only after a login with a recovery code. */
  recoveryCodesLeft?: number;
}

export type SecuritySeverity = 'critical' | 'high' | 'warning' | 'info';

export interface SecurityEvent {
  id: number;
  event: string;
  ipAddress: string;
  severity: SecuritySeverity;
  timestamp: string;
  detail: string;
  /** The e-mail address of the user who did it, or empty. */
  actor: string;
  /** Equal events close together are one entry. */
  repeats: number;
}

export interface User {
  id: number;
  name: string;
  email: string;
  role: Role;
  createdAt: string;
  lastLoginAt: string | null;
  /** Null once the user has chosen their credentials. */
  invitationExpiresAt: string | null;
  secondFactor: boolean;
}

/** The user who is logged in. */
export type Account = Pick<User, 'id' | 'name' | 'email' | 'role'>;

/** These answer before login. */
export const loginApi = {
  'POST /api/admin/auth': { body: loginSchema, maxBytes: 8 * KB, answer: json<LoginAnswer>() },
  'GET /api/admin/config': { answer: json<{ csrfToken: string }>() },
} satisfies RouteTable;

/** It needs no CSRF token. */
export const logoutApi = {
  'POST /api/admin/logout': { answer: success },
} satisfies RouteTable;
