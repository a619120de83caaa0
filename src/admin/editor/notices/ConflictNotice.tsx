import { useStore } from '@nanostores/react';
import { type ReactNode, useDeferredValue } from 'react';
import { Button, Notice } from '../../components/index.ts';
import { settleClash } from '../commands.ts';
import { Comparison } from '../history/Comparison.tsx';
import { type Choice, canKeepBoth } from '../state/actions.ts';
import type { IssueForm } from '../state/form.ts';
import { blockText } from '../state/form-text.ts';
import { blockOf, type Spot, valueAt } from '../state/merge.ts';
import { nameOfSpot } from '../state/validation.ts';
import { editor } from '../this-tab.ts';
import { idOf } from '../view.ts';

/** Asks about each part that was changed both here and elsewhere. */
export function ConflictNotice(): ReactNode {
  const { clashes, form, saved } = useStore(editor.$state);
  if (clashes.length === 0) return null;

  return (
    <section
      id={idOf({ field: 'conflict' })}
      tabIndex={-1}
      aria-label="Conflict"
      className="space-y-3 outline-none"
    >
      <Notice tone="danger" title="This issue was changed elsewhere">
        Everything else has been merged. The text that you don't choose is kept in the history.
      </Notice>
      {clashes.map((spot) => (
        <Clash key={`${spot.blockId} ${spot.field}`} spot={spot} form={form} saved={saved} />
      ))}
    </section>
  );
}

function Clash({
  spot,
  form,
  saved,
}: {
  spot: Spot;
  form: IssueForm;
  saved: IssueForm;
}): ReactNode {
  const mine = useDeferredValue(textAt(form, spot));
  const isRemovedHere = spot.blockId !== undefined && !blockOf(form, spot.blockId);
  const isRemovedThere = spot.blockId !== undefined && !blockOf(saved, spot.blockId);
  const name = nameOfSpot(isRemovedHere ? saved : form, spot);

  const button = (choice: Choice, label: string): ReactNode => (
    <Button size="small" onClick={() => void settleClash(spot, choice)}>
      {label}
    </Button>
  );

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">
        {name}
        {isRemovedHere && ', which you removed'}
        {isRemovedThere && ', which was removed elsewhere'}
      </legend>
      <Comparison
        before={{ name: 'the saved text', text: textAt(saved, spot) }}
        after={{ name: 'yours', text: mine }}
      />
      <div className="flex flex-wrap gap-1.5">
        {button('mine', 'Keep mine')}
        {button('theirs', 'Use the saved text')}
        {!isRemovedThere && canKeepBoth(editor, spot) && button('both', 'Keep both')}
      </div>
    </fieldset>
  );
}

function textAt(form: IssueForm, spot: Spot): string {
  const value = valueAt(form, spot) ?? '';
  const block = blockOf(form, spot.blockId);
  return `${block && typeof value !== 'string' ? blockText(block) : value}\n`;
}
