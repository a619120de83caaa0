import { zodResolver } from '@hookform/resolvers/zod';
import { type SubmitEvent, useState } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type RegisterOptions,
  type UseFormRegisterReturn,
  type UseFormReturn,
  type UseFormSetValue,
  useForm as useFormState,
} from 'react-hook-form';
import type * as z from 'zod';
import { reasonOf, useAction } from '../api/index.ts';

export interface Submission {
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

export interface BoundField {
  binding: UseFormRegisterReturn;
  error: string | undefined;
}

export interface Form<Typed extends FieldValues, Values = Typed>
  extends Submission,
    UseFormReturn<Typed, unknown, Values> {
  /** For a Field, which passes it on to its control. */
  field(name: Path<Typed>, options?: RegisterOptions<Typed>): BoundField;
  /** Sets a field as if the user had, for a control that is no input. */
  change: UseFormSetValue<Typed>;
}

interface FormOptions<Typed> {
  /** What a form for something new starts with. */
  initial?: DefaultValues<Typed>;
  /** The title of a failure's toast. Without it, a failure becomes the form's `refusal`. */
  failure?: string;
}

/**
 * A form whose values go to `send` once they fit the schema. A form that edits something sends
 * `changes`, so that it can't undo what somebody else did to its other fields.
 */
export function useForm<Typed extends FieldValues, Values extends FieldValues>(
  schema: z.ZodType<Values, Typed>,
  send: (values: Values, changes: Partial<Values>) => Promise<unknown>,
  { initial, failure }: FormOptions<Typed> = {},
): Form<Typed, Values> {
  const form = useFormState<Typed, unknown, Values>({
    resolver: zodResolver(schema),
    defaultValues: initial,
  });
  const { formState } = form;
  const { dirtyFields } = formState;
  const [refusal, setRefusal] = useState<string>();

  const sending = useAction(async (values: Values) => {
    const changes = Object.entries(values).filter(([name]) => name in dirtyFields);
    try {
      await send(values, Object.fromEntries(changes) as Partial<Values>);
    } catch (error) {
      if (failure) throw error;
      setRefusal(reasonOf(error));
    }
  }, failure ?? '');

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    // React passes a dialog's event on to the form that the dialog was opened from.
    event.stopPropagation();
    setRefusal(undefined);
    void form.handleSubmit((values) => sending.run(values))(event);
  }

  return {
    ...form,
    refusal,
    pending: sending.pending,
    attributes: { method: 'post', noValidate: true, onSubmit },
    change: (name, value) =>
      form.setValue(name, value, { shouldDirty: true, shouldValidate: formState.isSubmitted }),
    field: (name, options) => ({
      binding: form.register(name, options),
      error: asSentence(form.getFieldState(name, formState).error?.message),
    }),
  };
}

/** The contract's complaints are written to follow a field's name. */
function asSentence(complaint: string | undefined): string | undefined {
  return complaint && /^[a-z]/.test(complaint) ? `This ${complaint}.` : complaint;
}
