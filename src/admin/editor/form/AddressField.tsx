import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { issuePath } from '../../../lib/urls.ts';
import { Field, Input } from '../../components/index.ts';
import { addressOf, followsTitle } from '../state/address.ts';
import { editor } from '../this-tab.ts';
import { bind } from './bind.ts';

/** While it follows the title, the field is empty and the line below shows what the address will be. */
export function AddressField(): ReactNode {
  const state = useStore(editor.$state);
  const { form, issue } = state;
  const { id, ...binding } = bind(form, 'address');
  const address = addressOf(state);
  const isTaken =
    issue && form.address && form.address === state.saved?.address && address !== issue.slug;
  const moves = issue?.firstPublishedAt && address !== issue.slug;

  const hint = isTaken ? `Taken, so it is ${issue.slug}` : issue && issuePath(address);
  return (
    <Field
      id={id}
      label="Page address"
      hint={
        hint && (
          <span className="wrap-anywhere">
            {moves ? `${hint}. The old one will redirect.` : hint}
          </span>
        )
      }
    >
      <Input
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        placeholder="Follows the title"
        {...binding}
        value={form.address ?? (followsTitle(state) ? '' : address)}
      />
    </Field>
  );
}
