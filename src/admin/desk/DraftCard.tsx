import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type BriefBlock, blocksOfKind, type StoryBlock } from '../../document/blocks/block.ts';
import { markdownToText } from '../../document/markdown/render.ts';
import { counted } from '../../lib/text.ts';
import { useAction } from '../api/index.ts';
import {
  Button,
  Card,
  Choice,
  Field,
  IconButton,
  Input,
  Select,
  toastError,
} from '../components/index.ts';
import {
  $currentBlocks,
  $currentSections,
  editCurrentDraft,
  lookAtCurrentDraft,
} from '../editor/for-other-tabs.ts';
import { $destination, type Destination } from './destination.ts';
import { addFromAddress, removeFromDraft } from './triage.ts';

const KINDS = [
  { id: 'story', label: 'Story' },
  { id: 'brief', label: 'Brief' },
] as const;

export function DraftCard(): ReactNode {
  const stories = useStore($currentBlocks).filter((block) => 'groupId' in block);
  const briefs = blocksOfKind('brief', stories).length;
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
            ? counted(stories.length - briefs, 'story', 'stories')
            : 'Add stories from the list.'}
          {briefs > 0 && `, ${counted(briefs, 'brief')}`}
        </span>
      }
    >
      <DestinationChoice />
      {stories.length > 0 && (
        <div className="mb-4 space-y-3">
          <ol aria-label="Stories in the draft" className="max-h-96 overflow-y-auto">
            {stories.map((story, index) => (
              <li key={story.id} className="flex items-center gap-2">
                <span className="w-4 shrink-0 text-right text-muted text-xs tabular-nums">
                  {index + 1}
                </span>
                <span className="min-w-0 flex-1 truncate" title={lineOf(story)}>
                  {lineOf(story) || 'Untitled'}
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

function lineOf(block: StoryBlock | BriefBlock): string {
  return block.kind === 'story' ? block.title || block.sourceUrl : markdownToText(block.markdown);
}

function DestinationChoice(): ReactNode {
  const { kind, section } = useStore($destination);
  const sections = useStore($currentSections);

  return (
    <div className="mb-4 flex flex-wrap items-center gap-2">
      <span aria-hidden>Add as</span>
      <Choice<Destination['kind']>
        label="Add as"
        value={kind}
        options={KINDS}
        onChange={(chosen) => $destination.setKey('kind', chosen)}
      />
      {sections.length > 0 && (
        <Select
          aria-label="Add to section"
          value={sections.includes(section) ? section : ''}
          onChange={({ target }) => $destination.setKey('section', target.value)}
        >
          <option value="">At the end</option>
          {sections.map((title) => (
            <option key={title}>{title}</option>
          ))}
        </Select>
      )}
    </div>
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
