import type { ReactNode } from 'react';
import type { Correction } from '../../../document/issue.ts';
import { formatDay } from '../../../lib/dates.ts';
import { Card, Field, Textarea } from '../../components/index.ts';
import type { IssueForm } from '../state/form.ts';
import { bind } from './bind.ts';

interface Props {
  form: IssueForm;
  earlier: Correction[];
}

export function CorrectionCard({ form, earlier }: Props): ReactNode {
  return (
    <Card>
      <Field
        label="Correction note (optional)"
        hint="With your next update, readers see it at the top of the issue, dated. It can't be taken back."
      >
        <Textarea
          rows={1}
          maxLength={2000}
          className="field-sizing-content"
          {...bind(form, 'correction')}
        />
      </Field>
      {earlier.map(({ date, note }) => (
        <p key={date + note} className="mt-3 border-l-2 pl-3 text-muted wrap-anywhere">
          <span className="font-medium text-ink">{formatDay(date, 'short')}:</span> {note}
        </p>
      ))}
    </Card>
  );
}
