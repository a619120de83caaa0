import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Analysis } from '../../../contract/checks.ts';
import { api } from '../../api/index.ts';
import { Button, Card, Field, Input, toast, toastError } from '../../components/index.ts';
import type { IssueForm } from '../state/form.ts';
import type { WorkingCopy } from '../state/working-copy.ts';
import { editor } from '../this-tab.ts';
import { idOf } from '../view.ts';
import { bind } from './bind.ts';

const DESCRIPTIONS = {
  ai: 'AI has generated key topics based on your content.',
  local: 'No AI service is configured, so key topics were extracted locally from your content.',
};

export function TopicsCard({ form }: { form: IssueForm }): ReactNode {
  const [isRunning, setIsRunning] = useState(false);
  const isStories = form.template === 'stories';
  const fallback = isStories ? "the stories' categories are" : '"General Newsletter" is';

  function generate(): void {
    setIsRunning(true);
    void generateTopics(editor.$workingCopy.get()).finally(() => setIsRunning(false));
  }

  return (
    <Card className="flex flex-wrap items-start gap-3">
      <Field
        id={idOf({ field: 'topics' })}
        label="Topics"
        hint={`Separated by commas. Without any, ${fallback} used.`}
        className="flex-1 basis-72"
      >
        <Input autoComplete="off" {...bind(form, 'topics')} />
      </Field>
      <Button
        icon={Sparkles}
        className="sm:mt-6.5"
        pending={isRunning}
        disabled={isStories ? form.stories.length === 0 : form.content === ''}
        onClick={generate}
      >
        {isRunning ? 'Analyzing...' : 'Generate AI Topics'}
      </Button>
    </Card>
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

function bodyOf({ template, content, stories }: IssueForm): string {
  if (template === 'freetext') return content;
  return stories.flatMap((story) => [story.title, story.description]).join('\n\n');
}
