import { useStore } from '@nanostores/react';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Correction } from '../../../document/issue.ts';
import { formatDay } from '../../../lib/dates.ts';
import { Button, confirm, Field, IconButton, Textarea } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { changeCorrection } from '../commands.ts';
import { bind } from '../form/bind.ts';
import { editor } from '../this-tab.ts';

/** It stays after Unpublish for as long as it holds a note. */
export function Corrections(): ReactNode {
  const { form, issue } = useStore(editor.$state);
  if (!issue?.firstPublishedAt && form.correction === '') return null;

  const { id, ...binding } = bind(form, 'correction');
  const when = issue?.published ? 'When you press' : 'Once the issue is live and you press';

  return (
    <div className="border-b pb-4">
      <Field
        id={id}
        label="Correction note (optional)"
        hint={`${when} Update Newsletter, readers see it at the top of the issue, dated.`}
      >
        <Textarea rows={1} maxLength={2000} className="field-sizing-content" {...binding} />
      </Field>
      {issue?.corrections.map((correction, index) => (
        <Earlier key={index + correction.note} correction={correction} />
      ))}
    </div>
  );
}

function Earlier({ correction }: { correction: Correction }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const day = formatDay(correction.date, 'short');

  async function remove(): Promise<void> {
    const question = { title: 'Remove the correction', description: correction.note };
    if (await confirm({ ...question, confirmLabel: 'Remove', danger: true }))
      await changeCorrection(correction, '');
  }

  if (typed === null) {
    return (
      <div className="mt-3 flex items-start gap-1 border-l-2 pl-3">
        <p className="min-w-0 flex-1 py-1.5 text-muted wrap-anywhere">
          <span className="font-medium text-ink">{day}:</span> {correction.note}
        </p>
        <IconButton
          size="small"
          icon={Pencil}
          label={`Edit the correction of ${day}`}
          onClick={() => setTyped(correction.note)}
        />
        <IconButton
          size="small"
          icon={Trash2}
          label={`Remove the correction of ${day}`}
          onClick={() => void remove()}
        />
      </div>
    );
  }

  return (
    <div className="mt-3 space-y-2 border-l-2 pl-3">
      <Field label={`Correction of ${day}`}>
        <Textarea
          autoFocus
          maxLength={2000}
          className="field-sizing-content"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <div className="flex gap-2">
        <CommandButton
          command="correction"
          disabled={!typed.trim() || typed.trim() === correction.note}
          onClick={() => void changeCorrection(correction, typed.trim())}
        >
          Update correction
        </CommandButton>
        <Button size="small" variant="ghost" onClick={() => setTyped(null)}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
