import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../lib/text.ts';
import { useAction, useQuery } from '../api/index.ts';
import { Button, Choice, IconButton, Section, Select } from '../components/index.ts';
import { $currentDraft, editCurrentDraft } from '../editor/for-other-tabs.ts';
import { $destination, type Destination } from './destination.ts';
import { removeFromDraft } from './triage.ts';

const KINDS = [
  { id: 'story', label: 'Story' },
  { id: 'brief', label: 'Brief' },
] as const;

export function DraftSection(): ReactNode {
  const draft = useStore($currentDraft);
  const { data: outline } = useQuery(
    'GET /api/admin/desk/outlines/:id',
    draft && { params: { id: draft.id } },
    { version: draft?.version, keepsPrevious: true },
  );
  const stories = draft?.blocks.filter((block) => 'groupId' in block) ?? [];
  const briefs = stories.filter(({ kind }) => kind === 'brief').length;
  const edit = useAction(editCurrentDraft, 'Failed to open the draft');

  return (
    <Section
      title="Current draft"
      description={
        <span role="status">
          {stories.length > 0
            ? counted(stories.length - briefs, 'story', 'stories')
            : 'Add stories from the list.'}
          {briefs > 0 && `, ${counted(briefs, 'brief')}`}
        </span>
      }
      actions={
        stories.length > 0 && (
          <Button size="small" pending={edit.pending} onClick={() => edit.run()}>
            Open in the editor
          </Button>
        )
      }
    >
      <DestinationChoice sections={(draft && outline?.sections) ?? []} />
      {stories.length > 0 && (
        <ol aria-label="Stories in the draft">
          {stories.map((story, index) => (
            <li key={story.id} className="flex items-center gap-2">
              <span className="w-4 shrink-0 text-right text-muted text-xs tabular-nums">
                {index + 1}
              </span>
              <span className="min-w-0 flex-1 truncate">
                {outline?.lines[story.id] === '' ? 'Untitled' : outline?.lines[story.id]}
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
      )}
    </Section>
  );
}

function DestinationChoice({ sections }: { sections: string[] }): ReactNode {
  const { kind, section } = useStore($destination);

  return (
    <div className="mb-2 flex flex-wrap items-center gap-2">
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
          className="w-auto"
          value={sections.includes(section) ? section : ''}
          onChange={({ target }) => $destination.setKey('section', target.value)}
        >
          <option value="">Where it fits</option>
          {sections.map((title) => (
            <option key={title}>{title}</option>
          ))}
        </Select>
      )}
    </div>
  );
}
