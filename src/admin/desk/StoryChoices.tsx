import { type ReactNode, useState } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import { GENRES, SEVERITIES } from '../../lib/rating.ts';
import { capitalised } from '../../lib/text.ts';
import { Checkbox, Field, Select } from '../components/index.ts';
import { choose, fieldId } from './choices.ts';
import { GENRE_LABELS } from './labels.ts';
import { useCategories } from './use-categories.ts';

/** What the editor can correct on the open story. Each change is saved at once. */
export function StoryChoices({ row }: { row: DeskRow }): ReactNode {
  const categories = useCategories(row.chosen.category);

  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <Correction
        row={row}
        field="severity"
        values={SEVERITIES.toReversed()}
        labelOf={capitalised}
        reason={row.reasons[0]}
      />
      <Correction
        row={row}
        field="category"
        values={categories}
        labelOf={String}
        reason={row.categoryReason}
      />
      <Correction
        row={row}
        field="genre"
        values={GENRES}
        labelOf={(genre) => GENRE_LABELS[genre]}
        reason={row.genreReason}
      />
      <div className="sm:col-span-3">
        <Checkbox
          label="Hide from the public"
          checked={row.hidden}
          onChange={({ target }) => choose(row, { hidden: target.checked })}
        />
      </div>
    </div>
  );
}

type Judged = DeskRow['judged'];

interface CorrectionProps<Name extends keyof Judged> {
  row: DeskRow;
  field: Name;
  values: readonly Judged[Name][];
  labelOf(value: Judged[Name]): string;
  reason: string | undefined;
}

function Correction<Name extends keyof Judged>(props: CorrectionProps<Name>): ReactNode {
  const { row, field, values, labelOf, reason = '' } = props;
  const chosen = row.chosen[field];

  // Arrow keys step through the options faster than the server answers.
  const [unsaved, setUnsaved] = useState<string | null>(null);

  async function save(value: string): Promise<void> {
    setUnsaved(value);
    await choose(row, { [field]: value || null });
    setUnsaved((latest) => (latest === value ? null : latest));
  }

  return (
    <Field
      id={fieldId(field)}
      label={capitalised(field)}
      hint={chosen ? 'Chosen by you' : capitalised(reason)}
    >
      <Select value={unsaved ?? chosen ?? ''} onChange={({ target }) => save(target.value)}>
        <option value="">Automatic ({labelOf(row.judged[field])})</option>
        {values.map((value) => (
          <option key={value} value={value}>
            {labelOf(value)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
