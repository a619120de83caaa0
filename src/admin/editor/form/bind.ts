import type { ChangeEvent } from 'react';
import { editForm } from '../commands.ts';
import type { IssueForm } from '../state/form.ts';
import { idOf } from '../view.ts';

export interface Binding {
  id: string;
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
}

/** The props that tie a control to a field of the open form. */
export function bind(
  form: IssueForm,
  field: Exclude<keyof IssueForm, 'blocks' | 'template'>,
): Binding {
  return {
    id: idOf({ field }),
    value: form[field] ?? '',
    onChange: (event) => editForm({ [field]: event.target.value }),
  };
}
