import type { ReactNode } from 'react';
import type { BoundField } from '../components/form.ts';
import { Field, Input } from '../components/index.ts';

type Props = BoundField & { autoFocus?: boolean };

export function CodeField({ autoFocus, ...field }: Props): ReactNode {
  return (
    <Field
      label="Authentication Code"
      hint="The six digits from your authenticator app, or a recovery code."
      {...field}
    >
      <Input
        autoComplete="one-time-code"
        autoCapitalize="off"
        spellCheck={false}
        autoFocus={autoFocus}
        className="font-mono"
      />
    </Field>
  );
}
