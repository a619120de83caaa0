import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { WordChange } from '../../contract/beat.ts';
import type { DeskStatus } from '../../contract/desk.ts';
import { api, refresh, useAction } from '../api/index.ts';
import { useForm } from '../components/form.ts';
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

const additionSchema = z.object({
  add: z.string().trim().min(1, 'must not be empty').transform(splitAtCommas),
});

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
  const failure = `Failed to save the ${list} words`;

  async function save(change: Partial<WordChange>): Promise<void> {
    await api(`POST /api/admin/desk/${list}-words`, { body: change });

    // The button of a removed word is about to go.
    if (change.remove) form.setFocus('add');
    else form.reset();
    refresh('/api/admin/desk');
    await reloadRows();
  }

  const form = useForm(additionSchema, save, { initial: { add: '' }, failure });
  const remove = useAction((word: string) => save({ remove: [word] }), failure);

  return (
    <form {...form.attributes}>
      <Field label={`Word to ${verb.toLowerCase()}`} hint={hint} {...form.field('add')}>
        <div className="flex gap-2">
          <Input required />
          <Button type="submit" pending={form.pending} className="w-18 shrink-0">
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
              onClick={() => remove.run(word)}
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
