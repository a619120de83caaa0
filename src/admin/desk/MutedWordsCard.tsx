import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, refresh, useAction } from '../api/index.ts';
import { Button, Card, Input } from '../components/index.ts';
import { reloadRows } from './rows.ts';

export function MutedWordsCard({ words }: { words: string[] }): ReactNode {
  const [typed, setTyped] = useState('');

  const save = useAction(async (changed: string[]) => {
    await api('PUT /api/admin/desk/muted-words', { body: { words: changed } });
    setTyped('');
    refresh('/api/admin/desk/status');
    await reloadRows();
  }, 'Failed to save the muted words');

  return (
    <Card title="Muted words" description="A story with one in its headline leaves the list.">
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          save.run([...words, ...typed.split(',').filter((word) => word.trim())]);
        }}
      >
        <Input
          required
          aria-label="Word to mute"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" pending={save.pending}>
          Mute
        </Button>
      </form>

      {words.length > 0 && (
        <div className="mt-3 flex flex-wrap gap-1.5">
          {words.map((word) => (
            <Button
              key={word}
              size="small"
              icon={X}
              aria-label={`Unmute ${word}`}
              onClick={() => save.run(words.filter((other) => other !== word))}
              className="max-w-full"
            >
              <span className="truncate">{word}</span>
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}
