import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { ReactNode } from 'react';
import { formatDay } from '../../../lib/dates.ts';
import { Button, Dialog, DialogActions } from '../../components/index.ts';
import { today } from '../this-tab.ts';

interface Question {
  title: string;
  date: string;
  resolve(date: string | undefined): void;
}

const $question = atom<Question | null>(null);

/** The date that the issue is to go out with. Undefined where the editor thinks again. */
export function askForDate(title: string, date: string): Promise<string | undefined> {
  if (date === today()) return Promise.resolve(date);
  return new Promise((resolve) => $question.set({ title, date, resolve }));
}

export function DateQuestion(): ReactNode {
  const question = useStore($question);
  if (!question) return null;

  const day = formatDay(question.date, 'long');
  function answer(date?: string): void {
    question?.resolve(date);
    $question.set(null);
  }

  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={() => answer()}
      title="Which date should it carry?"
      description={`"${question.title}" is dated ${day}, and today is ${formatDay(today(), 'long')}. The date decides its place in the archive.`}
    >
      <DialogActions>
        <Button onClick={() => answer()}>Cancel</Button>
        <Button onClick={() => answer(question.date)}>Keep {day}</Button>
        <Button variant="primary" onClick={() => answer(today())}>
          Publish with today's date
        </Button>
      </DialogActions>
    </Dialog>
  );
}
