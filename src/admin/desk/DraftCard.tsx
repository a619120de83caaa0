import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../lib/text.ts';
import { useAction } from '../api/index.ts';
import { Button, Card, Field, IconButton, Input, toastError } from '../components/index.ts';
import { $currentStories, editCurrentDraft, lookAtCurrentDraft } from '../editor/for-other-tabs.ts';
import { addFromAddress, removeFromDraft } from './triage.ts';

export function DraftCard(): ReactNode {
  const stories = useStore($currentStories);
  const edit = useAction(editCurrentDraft, 'Failed to open the draft');

  useEffect(() => {
    lookAtCurrentDraft().catch((error: unknown) => toastError('Failed to load the draft', error));
  }, []);

  return (
    <Card
      title="Current draft"
      description={
        <span role="status">
          {stories.length > 0
            ? counted(stories.length, 'story', 'stories')
            : 'Add stories from the list.'}
        </span>
      }
    >
      {stories.length > 0 && (
        <div className="mb-4 space-y-3">
          <ol aria-label="Stories in the draft" className="max-h-96 overflow-y-auto">
            {stories.map((story, index) => (
              <li key={story.id} className="flex items-center gap-2">
                <span className="w-4 shrink-0 text-right text-muted text-xs tabular-nums">
                  {index + 1}
                </span>
                <span className="min-w-0 flex-1 truncate" title={story.title}>
                  {story.title || story.sourceUrl || 'Untitled'}
                </span>
                <IconButton
                  size="small"
                  icon={X}
                  label={`Remove story ${index + 1}`}
                  onClick={() => removeFromDraft(story)}
                />
              </li>
            ))}
          </ol>
          <Button pending={edit.pending} onClick={() => edit.run()} className="w-full">
            Open in the editor
          </Button>
        </div>
      )}
      <AddressForm />
    </Card>
  );
}

function AddressForm(): ReactNode {
  const [url, setUrl] = useState('');
  const add = useAction(async () => {
    await addFromAddress(url.trim());
    setUrl('');
  }, 'Failed to add the story');

  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        add.run();
      }}
    >
      <Field label="Add from an address" className="flex-1">
        <Input
          type="url"
          required
          placeholder="https://"
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
      </Field>
      <Button type="submit" pending={add.pending}>
        Fetch
      </Button>
    </form>
  );
}
