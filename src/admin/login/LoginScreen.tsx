import { ShieldCheck } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type Login, loginSchema } from '../../contract/auth.ts';
import { ApiError, reasonOf, useAction } from '../api/index.ts';
import { type FieldErrors, showFieldErrors } from '../components/form.ts';
import { Button, Card, Field, Input, Notice, toast } from '../components/index.ts';
import { $site } from '../site.ts';
import { logIn } from './authentication.ts';
import { CodeField } from './CodeField.tsx';

export function LoginScreen(): ReactNode {
  const [errors, setErrors] = useState<FieldErrors>({});
  const [block, setBlock] = useState<string>();
  const [needsCode, setNeedsCode] = useState(false);

  const login = useAction(async (credentials: Login) => {
    try {
      await logIn(credentials);
      toast({ title: 'Authentication successful', description: 'Welcome to the admin portal' });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'CODE_REQUIRED' && !needsCode) {
        return setNeedsCode(true);
      }

      const status = error instanceof ApiError ? error.status : 0;
      const title = status ? 'Authentication failed' : 'Connection error';
      toast({ title, description: reasonOf(error), variant: 'danger' });
      setBlock(status === 429 ? reasonOf(error) : undefined);
    }
  }, 'Authentication failed');

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const parsed = loginSchema.safeParse(Object.fromEntries(new FormData(form)));

    setErrors(parsed.success ? {} : showFieldErrors(form, parsed.error));
    if (parsed.success) login.run(parsed.data);
  }

  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-5 p-4">
      <p className="text-center font-semibold text-lg tracking-tight">{$site.get().name}</p>
      <Card className="p-6 shadow-sm sm:p-8">
        <ShieldCheck className="mx-auto size-11 rounded-full bg-accent-soft p-2.5 text-accent" />
        <h1 className="mt-3 text-center font-semibold text-base tracking-widest">
          RESTRICTED ACCESS
        </h1>
        <p className="mt-1 text-balance text-center text-muted">
          Authorized personnel only. All access attempts are logged and monitored.
        </p>

        <form method="post" noValidate onSubmit={submit} className="mt-6 space-y-4">
          <Field label="Administrator Email" error={errors.email}>
            <Input name="email" type="email" autoComplete="username" autoFocus />
          </Field>
          <Field label="Password" error={errors.password}>
            <Input name="password" type="password" autoComplete="current-password" />
          </Field>
          <Field label="Security Key" error={errors.secretKey}>
            <Input name="secretKey" type="password" autoComplete="off" />
          </Field>
          {needsCode && <CodeField error={errors.code} autoFocus />}
          {block && <Notice tone="danger">{block}</Notice>}
          <Button type="submit" variant="primary" pending={login.pending} className="h-10 w-full">
            {login.pending ? 'Authenticating...' : 'Access Portal'}
          </Button>
        </form>

        <p className="mt-6 border-t pt-4 text-muted text-xs leading-relaxed">
          Five failed logins block your IP address, for longer each time. The block is logged as a
          critical event and shown to the administrator at the next login.
        </p>
      </Card>
    </main>
  );
}
