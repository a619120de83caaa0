// The logged-in user's own login. Every role reaches it.
import * as z from 'zod';
import { KB } from '../lib/bytes.ts';
import { requiredText, text } from '../lib/fields.ts';
import { type Account, loginSchema, newCredential } from './auth.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

const currentSecretsSchema = z.object({
  currentPassword: text(1024),
  currentSecretKey: text(1024),
});

const codeSchema = z.object({ code: requiredText(64) });
const fullProofSchema = currentSecretsSchema.extend({ code: text(64).trim().optional() });

const accountChangeSchema = currentSecretsSchema
  .extend({
    newEmail: loginSchema.shape.email.optional(),
    newPassword: newCredential.optional(),
    newSecretKey: newCredential.optional(),
  })
  .refine(
    (change) => change.newEmail || change.newPassword || change.newSecretKey,
    'Give a new address, password or security key',
  );

export type CurrentSecrets = z.infer<typeof currentSecretsSchema>;
export type FullProof = z.infer<typeof fullProofSchema>;
export type AccountChange = z.infer<typeof accountChangeSchema>;

export interface SecondFactorStatus {
  enabled: boolean;
  recoveryCodesLeft: number;
  /** This session began with the last recovery code, so it is asked for no other. */
  lastCodeShown?: true;
}

export interface SecondFactorSetup {
  /** In base 32, for typing into the app. */
  secret: string;
  /** The `otpauth:` address, for the QR code. */
  uri: string;
}

export interface OpenSession {
  id: number;
  ipAddress: string;
  userAgent: string;
  createdAt: string;
  lastSeenAt: string;
  current: boolean;
}

const recoveryCodes = json<{ recoveryCodes: string[] }>();

export const accountApi = {
  'GET /api/admin/account': { answer: json<Account>() },
  'PUT /api/admin/account': { body: accountChangeSchema, maxBytes: 16 * KB, answer: success },

  'GET /api/admin/account/second-factor': { answer: json<SecondFactorStatus>() },
  'POST /api/admin/account/second-factor': {
    body: currentSecretsSchema,
    answer: json<SecondFactorSetup>(),
  },
  'PUT /api/admin/account/second-factor': { body: codeSchema, answer: recoveryCodes },
  'POST /api/admin/account/second-factor/off': { body: fullProofSchema, answer: success },
  'POST /api/admin/account/recovery-codes': { body: fullProofSchema, answer: recoveryCodes },

  'GET /api/admin/account/sessions': { answer: json<OpenSession[]>() },
  /** All but the one that asks. */
  'DELETE /api/admin/account/sessions': { answer: success },
  'DELETE /api/admin/account/sessions/:id': { answer: success },
} satisfies RouteTable;
