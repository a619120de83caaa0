import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { ReactNode } from 'react';
import type { IssueBrief, RepairPreview } from '../../../contract/issues.ts';
import { Button, Dialog, DialogActions } from '../../components/index.ts';
import { Comparison } from './Comparison.tsx';

interface Question {
  issue: IssueBrief;
  preview: RepairPreview;
  resolve(agreed: boolean): void;
}

const $question = atom<Question | null>(null);

/** Repair can't know that markup was quoted on purpose, so the editor sees its work first. */
export function askToRepair(issue: IssueBrief, preview: RepairPreview): Promise<boolean> {
  return new Promise((resolve) => $question.set({ issue, preview, resolve }));
}

export function RepairQuestion(): ReactNode {
  const question = useStore($question);
  if (!question) return null;

  const { issue, preview } = question;
  const textOf = (side: 'before' | 'after'): string =>
    preview.changes.map((change) => `${change[side]}\n`).join('\n');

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
      title={`Repair "${issue.title}"`}
      description="Leftover HTML becomes formatting and working links. If you quoted it on purpose, cancel and mark it as code."
    >
      <Comparison
        before={{ name: 'the text now', text: textOf('before') }}
        after={{ name: 'the repaired text', text: textOf('after') }}
      />
      <DialogActions>
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button variant="primary" onClick={() => answer(true)}>
          {issue.published ? 'Repair on the live site' : 'Repair'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
