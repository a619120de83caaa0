import { useStore } from '@nanostores/react';
import { Code, RotateCcw, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Template } from '../../../document/issue.ts';
import { Button, Field, Input, Select } from '../../components/index.ts';
import { PreviewLinkButton } from '../../preview-link/PreviewLinkButton.tsx';
import { editForm, finishUploads, reset } from '../commands.ts';
import { AddressField } from '../form/AddressField.tsx';
import { bind } from '../form/bind.ts';
import { HistoryButton } from '../history/HistoryButton.tsx';
import { readTimeOf } from '../state/form.ts';
import { blocksForTemplate } from '../state/sections.ts';
import { isNew } from '../state/working-copy.ts';
import { editor } from '../this-tab.ts';
import { $showsSource, idOf, uncoverText } from '../view.ts';
import { Corrections } from './Corrections.tsx';
import { Topics } from './Topics.tsx';

const TEMPLATE_HINTS: Record<Template, string> = {
  stories: 'Numbered stories, with takeaways.',
  freetext: 'Free text, on an empty page.',
};

const ACTION = { size: 'small', variant: 'ghost' } as const;

export function Details(): ReactNode {
  const state = useStore(editor.$state);
  const { form, issue } = state;
  const showsSource = useStore($showsSource);
  const computed = readTimeOf({ ...form, readTime: null });

  function switchTemplate(template: Template): void {
    editForm({ template, blocks: blocksForTemplate(form.blocks, template) });
  }

  async function toggleSource(): Promise<void> {
    if (!showsSource && !(await finishUploads())) return;

    $showsSource.set(!showsSource);
    uncoverText();
  }

  return (
    <div className="space-y-4">
      <Corrections />
      <Field id={idOf({ field: 'template' })} label="Template" hint={TEMPLATE_HINTS[form.template]}>
        <Select
          value={form.template}
          onChange={({ target }) => switchTemplate(target.value as Template)}
        >
          <option value="stories">Individual Stories</option>
          <option value="freetext">FWU Template</option>
        </Select>
      </Field>
      <Detail label="Author" {...bind(form, 'author')} />
      <div className="grid grid-cols-[2fr_3fr] gap-x-3 gap-y-1.5">
        <Detail label="Issue Number" type="number" min={1} {...bind(form, 'issueNumber')} />
        <Detail
          label="Read Time (minutes)"
          type="number"
          min={1}
          {...bind(form, 'readTime')}
          value={form.readTime ?? computed}
        />
        {form.readTime !== null && form.readTime !== computed && (
          <button
            type="button"
            className="link col-start-2 text-left text-xs leading-6"
            onClick={() => editForm({ readTime: null })}
          >
            Use computed: {computed} min
          </button>
        )}
      </div>
      <Detail label="Publication Date" type="date" {...bind(form, 'publicationDate')} />
      <AddressField />
      <Topics />

      <div className="panel-actions">
        {issue && !issue.published && <PreviewLinkButton {...ACTION} issueId={issue.id} />}
        {issue && <HistoryButton {...ACTION} issue={issue} />}
        <Button
          {...ACTION}
          icon={Code}
          aria-pressed={showsSource}
          onClick={() => void toggleSource()}
        >
          Markdown
        </Button>
        <Button {...ACTION} icon={RotateCcw} onClick={() => void reset()}>
          Reset Form
        </Button>
        {!isNew(state) && (
          <Button {...ACTION} icon={X} onClick={() => void reset()}>
            Cancel Edit
          </Button>
        )}
      </div>
    </div>
  );
}

function Detail({ id, label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <Field id={id} label={label}>
      <Input autoComplete="off" {...input} />
    </Field>
  );
}
