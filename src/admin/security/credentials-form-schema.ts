import * as z from 'zod';
import { MIN_CREDENTIAL_LENGTH } from '../../contract/auth.ts';

const newOrKept = z
  .string()
  .refine(
    (value) => value === '' || value.length >= MIN_CREDENTIAL_LENGTH,
    `Use at least ${MIN_CREDENTIAL_LENGTH} characters`,
  )
  .transform((value) => value || undefined);

export const currentSecretsSchema = z.object({
  currentPassword: z.string().min(1, 'Password required'),
  currentSecretKey: z.string().min(1, 'Secret key required'),
});

/** Turns the form's four texts into the body of `PUT /api/admin/account`. */
export const credentialsFormSchema = currentSecretsSchema
  .extend({ newPassword: newOrKept, newSecretKey: newOrKept })
  .refine((change) => change.newPassword || change.newSecretKey, {
    path: ['newPassword'],
    error: 'Give a new password, a new security key or both',
  });
