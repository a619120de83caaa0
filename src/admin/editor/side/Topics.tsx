import { useStore } from '@nanostores/react';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Analysis } from '../../../contract/checks.ts';
import { blocksOfKind } from '../../../document/blocks/block.ts';
import { isSponsored, textsOf } from '../../../document/blocks/kinds/index.ts';
import { TAKEAWAYS_TEXT_ID } from '../../../document/blocks/templates.ts';
import { hasBody } from '../../../document/followed.ts';
import { api } from '../../api/index.ts';
import { Button, Field, Input, toast, toastError } from '../../components/index.ts';
import { bind } from '../form/bind.ts';
import type { IssueForm } from '../state/form.ts';
import type { WorkingCopy } from '../state/working-copy.ts';
import { editor } from '../this-tab.ts';

const DESCRIPTIONS = {
  ai: 'AI has generated key topics based on your content.',
  local: 'No AI service is configured, so key topics were extracted locally from your content.',
};

export function Topics(): ReactNode {
  const { form } = useStore(editor.$state);
  const { id, ...binding } = bind(form, 'topics');
  const [isRunning, setIsRunning] = useState(false);
  const hasStories = blocksOfKind('story', form.blocks).length > 0;
  const fallback = hasStories ? "the stories' categories are" : '"General Newsletter" is';

  function generate(): void {
    setIsRunning(true);
    void generateTopics(editor.$workingCopy.get()).finally(() => setIsRunning(false));
  }

  return (
    <div className="space-y-2">
      <Field id={id} label="Topics" hint={`Separated by commas. Without any, ${fallback} used.`}>
        <Input autoComplete="off" {...binding} />
      </Field>
      <Button
        icon={Sparkles}
        size="small"
        pending={isRunning}
        disabled={!hasBody(form)}
        onClick={generate}
      >
        {isRunning ? 'Analyzing...' : 'Generate AI Topics'}
      </Button>
    </div>
  );
}

async function generateTopics(workingCopy: WorkingCopy): Promise<void> {
  const content = bodyOf(workingCopy.$state.get().form);
  if (!content.trim()) {
    const description = 'Please add content before generating topics.';
    toast({ title: 'No Content', description, variant: 'danger' });
    return;
  }

  try {
    takeTopics(workingCopy, await api('POST /api/admin/analyze-content', { body: { content } }));
  } catch (error) {
    toastError('Analysis Error', error, 'Failed to analyze content. Please try again.');
  }
}

function takeTopics(workingCopy: WorkingCopy, { topicsSummary, source }: Analysis): void {
  const { form, isOpen } = workingCopy.$state.get();
  if (!isOpen) return;

  if (!topicsSummary) {
    toast({ title: 'Content Analyzed', description: 'No key topics were found in your content.' });
    return;
  }

  workingCopy.edit({ topics: topicsSummary });
  const undo = { label: 'Undo', onClick: () => workingCopy.edit({ topics: form.topics }) };
  toast({
    title: 'Content Analyzed',
    description: DESCRIPTIONS[source],
    action: form.topics ? undo : undefined,
  });
}

/** A sponsor is never a topic. */
function bodyOf({ blocks }: IssueForm): string {
  return blocks
    .filter(
      ({ kind, id }) => !isSponsored({ kind }) && kind !== 'heading' && id !== TAKEAWAYS_TEXT_ID,
    )
    .flatMap((block) => [
      'title' in block ? block.title : '',
      ...textsOf(block, 'markdownFields').map(([, markdown]) => markdown),
    ])
    .filter(Boolean)
    .join('\n\n');
}
