import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { WordChange } from '../../contract/beat.ts';
import type { DeskStatus } from '../../contract/desk.ts';
import { api, refresh, useAction } from '../api/index.ts';
import { Button, Field, Input, Section } from '../components/index.ts';
import { splitAtCommas } from './labels.ts';
import { OwnCategories } from './OwnCategories.tsx';
import { reloadRows } from './rows.ts';

const LISTS = {
  boosted: { verb: 'Boost', undo: 'Stop boosting', hint: 'A story with one in a headline rises.' },
  muted: {
    verb: 'Mute',
    undo: 'Unmute',
    hint: 'A story with one in its headline leaves the list.',
  },
};

export function BeatSection({ status }: { status: DeskStatus }): ReactNode {
  return (
    <Section title="Your beat">
      <div className="space-y-5">
        <Words list="boosted" words={status.boostedWords} />
        <Words list="muted" words={status.mutedWords} />
        <OwnCategories />
      </div>
    </Section>
  );
}

function Words({ list, words }: { list: keyof typeof LISTS; words: string[] }): ReactNode {
  const { verb, undo, hint } = LISTS[list];
  const [typed, setTyped] = useState('');
  const fieldId = `${list}-word`;

  const save = useAction(async (change: Partial<WordChange>) => {
    await api(`POST /api/admin/desk/${list}-words`, { body: change });

    // The button of a removed word is about to go.
    if (change.remove) document.getElementById(fieldId)?.focus();
    else setTyped('');
    refresh('/api/admin/desk');
    await reloadRows();
  }, `Failed to save the ${list} words`);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.run({ add: splitAtCommas(typed) });
      }}
    >
      <Field id={fieldId} label={`Word to ${verb.toLowerCase()}`} hint={hint}>
        <div className="flex gap-2">
          <Input required value={typed} onChange={({ target }) => setTyped(target.value)} />
          <Button type="submit" pending={save.pending} className="w-18 shrink-0">
            {verb}
          </Button>
        </div>
      </Field>

      {words.length > 0 && (
        <div className="mt-2 flex flex-wrap gap-1.5">
          {words.map((word) => (
            <Button
              key={word}
              size="small"
              icon={X}
              aria-label={`${undo} ${word}`}
              onClick={() => save.run({ remove: [word] })}
              className="max-w-full"
            >
              <span className="truncate">{word}</span>
            </Button>
          ))}
        </div>
      )}
    </form>
  );
}
