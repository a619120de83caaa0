import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { newSlug, slugify, stampOf } from '../../../lib/slug.ts';
import { issuePath } from '../../../lib/urls.ts';
import { Field, Input } from '../../components/index.ts';
import type { WorkingCopyState } from '../state/working-copy.ts';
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

function followsTitle({ form, issue }: WorkingCopyState): boolean {
  if (form.address !== null) return form.address.trim() === '';
  return !issue || (!issue.firstPublishedAt && stampOf(issue.slug) !== undefined);
}

/** The slug that the issue has once it is saved. */
function addressOf(state: WorkingCopyState): string {
  const { form, saved, issue } = state;
  const stays = issue?.firstPublishedAt && form.address === saved.address;
  if (stays || !followsTitle(state)) return slugify(form.address ?? '') || (issue?.slug ?? '');

  const madeAt = issue ? (stampOf(issue.slug) ?? new Date(issue.createdAt)) : new Date();
  return newSlug(form.title, Number(form.issueNumber), madeAt);
}
