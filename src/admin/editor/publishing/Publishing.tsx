import { useStore } from '@nanostores/react';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '../../components/index.ts';
import { $openIssue } from '../view.ts';
import { NextSteps } from './NextSteps.tsx';
import { PublishForm } from './PublishForm.tsx';

/** One screen that says what will happen, and afterwards what to do next. */
export function Publishing(): ReactNode {
  const issue = useStore($openIssue);
  const [isRescheduling, setIsRescheduling] = useState(false);

  if (!issue) {
    return (
      <EmptyState icon={Send} title="Nothing to publish yet">
        Go back to the editor and write the issue first.
      </EmptyState>
    );
  }

  const isUndecided = issue.status === 'draft' || (isRescheduling && !issue.published);
  return (
    <div className="publishing">
      {isUndecided ? (
        <PublishForm issue={issue} onDone={() => setIsRescheduling(false)} />
      ) : (
        <NextSteps key={issue.status} issue={issue} onReschedule={() => setIsRescheduling(true)} />
      )}
    </div>
  );
}
