import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MIN_CREDENTIAL_LENGTH } from '../../contract/auth.ts';
import { api } from '../api/index.ts';
import { useForm } from '../components/form.ts';
import { Button, Field, Input, Section, toast } from '../components/index.ts';
import { credentialsFormSchema } from './credentials-form-schema.ts';
import { refreshSecurity } from './refresh-security.ts';

const KEEP_HINT = `At least ${MIN_CREDENTIAL_LENGTH} characters, or empty to keep it.`;

const FIELDS = [
  {
    name: 'currentPassword',
    label: 'Current Password',
    autoComplete: 'current-password',
    hint: '',
  },
  { name: 'currentSecretKey', label: 'Current Security Key', autoComplete: 'off', hint: '' },
  {
    name: 'newEmail',
    label: 'New Email',
    type: 'email',
    autoComplete: 'off',
    hint: 'Empty keeps it.',
  },
  { name: 'newPassword', label: 'New Password', autoComplete: 'new-password', hint: KEEP_HINT },
  { name: 'newSecretKey', label: 'New Security Key', autoComplete: 'off', hint: KEEP_HINT },
] as const;

export function CredentialsForm(): ReactNode {
  const [visible, setVisible] = useState(false);

  const form = useForm(
    credentialsFormSchema,
    async (change) => {
      // The log beside the form records a refusal too.
      await api('PUT /api/admin/account', { body: change }).finally(refreshSecurity);
      form.reset();
      setVisible(false);
      toast({ title: 'Credentials changed', description: 'Your other sessions have been ended.' });
    },
    {
      initial: Object.fromEntries(FIELDS.map(({ name }) => [name, ''])),
      failure: 'Credentials not changed',
    },
  );

  return (
    <Section title="Your Login" description="A change ends your other sessions.">
      <form {...form.attributes} className="space-y-4">
        {FIELDS.map(({ name, label, hint, ...input }) => (
          <Field key={name} label={label} hint={hint} {...form.field(name)}>
            <Input
              type={visible ? 'text' : 'password'}
              spellCheck={false}
              autoCapitalize="off"
              {...input}
            />
          </Field>
        ))}
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" pending={form.pending}>
            Change Credentials
          </Button>
          <Button
            variant="ghost"
            icon={visible ? EyeOff : Eye}
            onClick={() => setVisible(!visible)}
          >
            {visible ? 'Hide' : 'Show'}
          </Button>
        </div>
      </form>
    </Section>
  );
}
