import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { ReactNode } from 'react';
import type { IssueRecord } from '../../../contract/issues.ts';
import { Button, Dialog, DialogActions } from '../../components/index.ts';
import { formOf } from '../state/form.ts';
import { formText } from '../state/form-text.ts';
import { Comparison } from './Comparison.tsx';

interface Question {
  before: IssueRecord;
  after: IssueRecord;
  resolve(agreed: boolean): void;
}

const $question = atom<Question | null>(null);

/** Repair can't know that markup was quoted on purpose, so the editor sees its work first. */
export function askToRepair(before: IssueRecord, after: IssueRecord): Promise<boolean> {
  return new Promise((resolve) => $question.set({ before, after, resolve }));
}

export function RepairQuestion(): ReactNode {
  const question = useStore($question);
  if (!question) return null;

  const { before, after } = question;
  function answer(agreed: boolean): void {
    question?.resolve(agreed);
    $question.set(null);
  }

  return (
    <Dialog
      open
      wide
      role="alertdialog"
      onOpenChange={() => answer(false)}
      title={`Repair "${before.title}"`}
      description="Leftover HTML becomes formatting and working links. If you quoted it on purpose, cancel and mark it as code."
    >
      <Comparison
        before={{ name: 'the text now', text: formText(formOf(before)) }}
        after={{ name: 'the repaired text', text: formText(formOf(after)) }}
      />
      <DialogActions>
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button variant="primary" onClick={() => answer(true)}>
          {before.published ? 'Repair on the live site' : 'Repair'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
