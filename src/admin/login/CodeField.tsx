import type { ReactNode } from 'react';
import { Field, Input } from '../components/index.ts';

export function CodeField({
  error,
  autoFocus,
}: {
  error?: string;
  autoFocus?: boolean;
}): ReactNode {
  return (
    <Field
      label="Authentication Code"
      hint="The six digits from your authenticator app, or a recovery code."
      error={error}
    >
      <Input
        name="code"
        autoComplete="one-time-code"
        autoCapitalize="off"
        spellCheck={false}
        autoFocus={autoFocus}
        className="font-mono"
      />
    </Field>
  );
}
