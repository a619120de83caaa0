import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { DEFAULT_TAKEAWAYS } from '../../../document/issue.ts';
import { counted } from '../../../lib/text.ts';
import { Card, Field, Textarea } from '../../components/index.ts';
import { RichTextEditor } from '../../rich-text/RichTextEditor.tsx';
import { editForm } from '../commands.ts';
import { ResetButton } from '../ResetButton.tsx';
import type { IssueForm } from '../state/form.ts';
import { StoryList } from '../stories/StoryList.tsx';
import { editor } from '../this-tab.ts';
import { idOf } from '../view.ts';
import { bind } from './bind.ts';
import { CorrectionCard } from './CorrectionCard.tsx';
import { DetailsCard } from './DetailsCard.tsx';
import { TopicsCard } from './TopicsCard.tsx';

export function IssueFields(): ReactNode {
  const { form, issue, removed } = useStore(editor.$state);

  return (
    <div className="space-y-4">
      {issue?.published && <CorrectionCard form={form} earlier={issue.corrections} />}
      <DetailsCard form={form} />
      {form.template === 'stories' ? (
        <>
          <StoryList stories={form.stories} removed={removed} />
          <TakeawaysCard form={form} />
        </>
      ) : (
        <FreetextCard form={form} />
      )}
      <TopicsCard form={form} />
      <ResetButton />
    </div>
  );
}

function FreetextCard({ form }: { form: IssueForm }): ReactNode {
  const stories = counted(form.stories.length, 'story', 'stories');

  return (
    <Card
      title="Newsletter Content"
      description={form.stories.length > 0 && `Individual Stories keeps your ${stories}.`}
    >
      <RichTextEditor
        id={idOf({ field: 'content' })}
        label="Newsletter Content"
        value={form.content}
        onChange={(content) => editForm({ content })}
      />
    </Card>
  );
}

function TakeawaysCard({ form }: { form: IssueForm }): ReactNode {
  const hint = (
    <>
      They close the issue. Empty them to leave the section out.{' '}
      {form.takeaways === '' && (
        <button
          type="button"
          className="link"
          onClick={() => editForm({ takeaways: DEFAULT_TAKEAWAYS })}
        >
          Use the default text
        </button>
      )}
    </>
  );

  return (
    <Card>
      <Field id={idOf({ field: 'takeaways' })} label="Key Takeaways" hint={hint}>
        <Textarea rows={3} className="growing" {...bind(form, 'takeaways')} />
      </Field>
    </Card>
  );
}
