import { type SubmitEvent, useState } from 'react';
import type * as z from 'zod';
import { reasonOf, useAction } from '../api/index.ts';
import { type FieldErrors, showFieldErrors } from './form.ts';

export interface Form {
  errors: FieldErrors;
  /** The server's reason, for showing in the form. */
  refusal: string | undefined;
  pending: boolean;
  /** For the `form` element. */
  attributes: {
    method: 'post';
    noValidate: true;
    onSubmit(event: SubmitEvent<HTMLFormElement>): void;
  };
}

/** A form of named inputs, whose values go to `send` once they fit the schema. */
export function useForm<Values>(
  schema: z.ZodType<Values>,
  send: (values: Values) => Promise<unknown>,
): Form {
  const [errors, setErrors] = useState<FieldErrors>({});
  const [refusal, setRefusal] = useState<string>();
  const sending = useAction(
    (values: Values) => send(values).catch((error: unknown) => setRefusal(reasonOf(error))),
    'The form was not sent',
  );

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const parsed = schema.safeParse(Object.fromEntries(new FormData(form)));

    setRefusal(undefined);
    setErrors(parsed.success ? {} : sentences(showFieldErrors(form, parsed.error)));
    if (parsed.success) sending.run(parsed.data);
  }

  const attributes = { method: 'post', noValidate: true, onSubmit } as const;
  return { errors, refusal, pending: sending.pending, attributes };
}

/** The contract's complaints are written to follow a field's name. */
function sentences(errors: FieldErrors): FieldErrors {
  return Object.fromEntries(
    Object.entries(errors).map(([name, text]) => [name, text?.replace(/^must/, 'Must')]),
  );
}
