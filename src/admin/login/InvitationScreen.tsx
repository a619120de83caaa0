import { type ReactNode, useEffect, useState } from 'react';
import { type Account, MIN_CREDENTIAL_LENGTH } from '../../contract/auth.ts';
import { acceptanceSchema } from '../../contract/users.ts';
import { apiAs } from '../api/client.ts';
import { reasonOf } from '../api/index.ts';
import { useForm } from '../components/form.ts';
import {
  Button,
  Checkbox,
  Field,
  Input,
  Loading,
  Notice,
  toast,
  toastError,
} from '../components/index.ts';
import { $site } from '../site.ts';
import { leaveInvitation, logIn } from './authentication.ts';
import { Entrance } from './Entrance.tsx';

export function InvitationScreen({ token }: { token: string }): ReactNode {
  const [invited, setInvited] = useState<Account>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    apiAs('POST /api/admin/invitation', { body: { token } }).then(setInvited, (error: unknown) =>
      setProblem(reasonOf(error)),
    );
  }, [token]);

  return (
    <Entrance>
      <div className="space-y-4">
        <h1 className="font-semibold text-lg tracking-tight">Join {$site.get().name}</h1>
        {invited && <ChooseSecrets token={token} invited={invited} />}
        {problem && (
          <>
            <Notice tone="danger">{problem}</Notice>
            <Button onClick={leaveInvitation}>Go to the login</Button>
          </>
        )}
        {!invited && !problem && <Loading>Reading the invitation...</Loading>}
      </div>
    </Entrance>
  );
}

function ChooseSecrets({ token, invited }: { token: string; invited: Account }): ReactNode {
  const [visible, setVisible] = useState(false);
  const type = visible ? 'text' : 'password';
  const length = `At least ${MIN_CREDENTIAL_LENGTH} characters.`;

  const form = useForm(acceptanceSchema.omit({ token: true }), async (secrets) => {
    await apiAs('PUT /api/admin/invitation', { body: { token, ...secrets } });

    // The link is used up by now, so a failure here belongs on the login screen.
    await logIn({ email: invited.email, ...secrets }).then(
      () =>
        toast({
          title: `Welcome, ${invited.name}`,
          description: 'Bookmark this page: the site has no link to it.',
        }),
      (error: unknown) => toastError('You have joined, but are not logged in', error),
    );
    leaveInvitation();
  });

  return (
    <form {...form.attributes} className="space-y-4">
      <p className="text-muted wrap-anywhere">
        {invited.name}, you are invited as an{' '}
        {invited.role === 'admin' ? 'administrator' : 'editor'}. Each login asks for all three of
        these, so save them in your password manager.
      </p>
      <Field label="Email">
        <Input type="email" autoComplete="username" readOnly value={invited.email} />
      </Field>
      <Field label="Password" hint={length} {...form.field('password')}>
        <Input type={type} autoComplete="new-password" spellCheck={false} autoFocus />
      </Field>
      <Field
        label="Security Key"
        hint={`A second secret of your choice. ${length}`}
        {...form.field('secretKey')}
      >
        <Input type={type} autoComplete="off" spellCheck={false} />
      </Field>
      <Checkbox label="Show what I type" checked={visible} onChange={() => setVisible(!visible)} />
      {form.refusal && <Notice tone="danger">{form.refusal}</Notice>}
      <Button type="submit" variant="primary" pending={form.pending} className="h-10 w-full">
        Join
      </Button>
    </form>
  );
}
