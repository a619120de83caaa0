import * as z from 'zod';
import { loginSchema, MIN_CREDENTIAL_LENGTH } from '../../contract/auth.ts';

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

/** Turns the form's texts into the body of `PUT /api/admin/account`. */
export const credentialsFormSchema = currentSecretsSchema
  .extend({
    newEmail: z
      .literal('')
      .or(loginSchema.shape.email)
      .transform((value) => value || undefined),
    newPassword: newOrKept,
    newSecretKey: newOrKept,
  })
  .refine((change) => change.newEmail || change.newPassword || change.newSecretKey, {
    path: ['newPassword'],
    error: 'Give a new address, password or security key',
  });
