import { type ReactNode, useState } from 'react';
import { loginSchema } from '../../contract/auth.ts';
import { hasCode } from '../api/errors.ts';
import { ApiError, reasonOf } from '../api/index.ts';
import { useForm } from '../components/form.ts';
import { Button, Field, Input, Notice, toast } from '../components/index.ts';
import { logIn } from './authentication.ts';
import { CodeField } from './CodeField.tsx';
import { Entrance } from './Entrance.tsx';

export function LoginScreen(): ReactNode {
  const [block, setBlock] = useState<string>();
  const [needsCode, setNeedsCode] = useState(false);

  const form = useForm(loginSchema, async (credentials) => {
    try {
      await logIn(credentials);
      toast({ title: 'Authentication successful', description: 'Welcome to the admin portal' });
    } catch (error) {
      if (hasCode(error, 'CODE_REQUIRED') && !needsCode) {
        return setNeedsCode(true);
      }

      const status = error instanceof ApiError ? error.status : 0;
      const title = status ? 'Authentication failed' : 'Connection error';
      toast({ title, description: reasonOf(error), variant: 'danger' });
      setBlock(status === 429 ? reasonOf(error) : undefined);
    }
  });

  return (
    <Entrance>
      <h1 className="text-center font-semibold text-xs tracking-widest">RESTRICTED ACCESS</h1>
      <p className="mt-1.5 text-balance text-center text-muted">
        Authorized personnel only. All access attempts are logged and monitored.
      </p>

      <form {...form.attributes} className="mt-6 space-y-4">
        <Field label="Administrator Email" {...form.field('email')}>
          <Input type="email" autoComplete="username" autoFocus />
        </Field>
        <Field label="Password" {...form.field('password')}>
          <Input type="password" autoComplete="current-password" />
        </Field>
        <Field label="Security Key" {...form.field('secretKey')}>
          <Input type="password" autoComplete="off" />
        </Field>
        {needsCode && <CodeField {...form.field('code')} autoFocus />}
        {block && <Notice tone="danger">{block}</Notice>}
        <Button type="submit" variant="primary" pending={form.pending} className="h-10 w-full">
          {form.pending ? 'Authenticating...' : 'Access Portal'}
        </Button>
      </form>

      <p className="mt-6 border-t pt-4 text-muted text-xs leading-relaxed">
        Five failed logins block your IP address, for longer each time. The block is logged as a
        critical event and shown to the administrator at the next login.
      </p>
    </Entrance>
  );
}
