import { type ReactNode, useEffect, useState } from 'react';
import type { SubjectMatch } from '../../contract/subjects.ts';
import { MAX_QUERY_LENGTH } from '../../lib/search-query.ts';
import { KIND_NAMES, type SubjectLink } from '../../lib/subjects.ts';
import { useQuery } from '../api/index.ts';
import { Field, Input, LoadError } from '../components/index.ts';

const TYPING_PAUSE_MS = 200;

interface Props {
  label: string;
  chosen: string | undefined;
  /** The slug of a subject to leave out. */
  except?: string;
  onChoose(subject: SubjectLink): void;
}

export function SubjectFinder({ label, chosen, except, onChoose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  const { data, error, reload } = useQuery('GET /api/subjects', { query: { q } });
  const subjects = data?.filter(({ slug }) => slug !== except);

  useEffect(() => {
    const pause = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  const hint = q
    ? subjects?.length === 0 && 'Nothing goes by that name.'
    : 'Until you type, those that your issues name are listed.';

  return (
    <div className="space-y-3">
      <Field label={label} hint={hint}>
        <Input
          type="search"
          placeholder="Name or alias"
          maxLength={MAX_QUERY_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
      {error && <LoadError title="Failed to load the subjects" error={error} onRetry={reload} />}
      <SubjectList subjects={subjects ?? []} chosen={chosen} onChoose={onChoose} />
    </div>
  );
}

export function SubjectList({
  subjects,
  chosen,
  onChoose,
}: Pick<Props, 'chosen' | 'onChoose'> & { subjects: SubjectMatch[] }): ReactNode {
  return (
    <ul className="max-h-64 overflow-y-auto lg:max-h-96">
      {subjects.map((subject) => (
        <li key={subject.slug}>
          <button
            type="button"
            aria-pressed={subject.slug === chosen}
            className="flex w-full items-baseline justify-between gap-3 rounded-md px-2 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-pressed:bg-accent-soft"
            onClick={() => onChoose(subject)}
          >
            <span className="min-w-0 font-medium wrap-anywhere">
              {subject.name}
              {subject.alias && <span className="font-normal text-muted"> ({subject.alias})</span>}
            </span>
            <span className="shrink-0 text-muted text-xs">{KIND_NAMES[subject.kind]}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
