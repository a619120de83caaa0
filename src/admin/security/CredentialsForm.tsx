import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { AccountChange } from '../../contract/account.ts';
import { MIN_CREDENTIAL_LENGTH } from '../../contract/auth.ts';
import { api, useAction } from '../api/index.ts';
import { type FieldErrors, showFieldErrors } from '../components/form.ts';
import { Button, Card, Field, Input, toast } from '../components/index.ts';
import { credentialsFormSchema } from './credentials-form-schema.ts';
import { refreshSecurity } from './refresh-security.ts';

const KEEP_HINT = `At least ${MIN_CREDENTIAL_LENGTH} characters, or empty to keep it.`;

const FIELDS = [
  { name: 'currentPassword', label: 'Current Password', autoComplete: 'current-password' },
  { name: 'currentSecretKey', label: 'Current Security Key', autoComplete: 'off' },
  {
    name: 'newEmail',
    label: 'New Email',
    type: 'email',
    autoComplete: 'off',
    hint: 'Empty keeps it.',
  },
  { name: 'newPassword', label: 'New Password', autoComplete: 'new-password', hint: KEEP_HINT },
  { name: 'newSecretKey', label: 'New Security Key', autoComplete: 'off', hint: KEEP_HINT },
];

export function CredentialsForm(): ReactNode {
  const [errors, setErrors] = useState<FieldErrors>({});
  const [visible, setVisible] = useState(false);

  const save = useAction(async (form: HTMLFormElement, change: AccountChange) => {
    // The log beside the form records a refusal too.
    await api('PUT /api/admin/account', { body: change }).finally(refreshSecurity);
    form.reset();
    setVisible(false);
    toast({ title: 'Credentials changed', description: 'Your other sessions have been ended.' });
  }, 'Credentials not changed');

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const parsed = credentialsFormSchema.safeParse(Object.fromEntries(new FormData(form)));

    setErrors(parsed.success ? {} : showFieldErrors(form, parsed.error));
    if (parsed.success) save.run(form, parsed.data);
  }

  return (
    <Card title="Your Login" description="A change ends your other sessions.">
      <form method="post" noValidate onSubmit={submit} className="space-y-4">
        {FIELDS.map(({ label, hint, ...input }) => (
          <Field key={input.name} label={label} hint={hint} error={errors[input.name]}>
            <Input
              type={visible ? 'text' : 'password'}
              spellCheck={false}
              autoCapitalize="off"
              {...input}
            />
          </Field>
        ))}
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" pending={save.pending}>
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
    </Card>
  );
}
