import { useStore } from '@nanostores/react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import type { Template } from '../../../document/issue.ts';
import { classes } from '../../components/index.ts';
import { editForm } from '../commands.ts';
import { addressOf, followsTitle } from '../state/address.ts';
import { type IssueForm, readTimeOf } from '../state/form.ts';
import { blocksForTemplate } from '../state/sections.ts';
import type { WorkingCopyState } from '../state/working-copy.ts';
import { editor } from '../this-tab.ts';
import { goTo, idOf } from '../view.ts';
import { bind } from './bind.ts';

const TEMPLATE_HINTS: Record<Template, string> = {
  stories: 'numbered, with takeaways',
  freetext: 'free text, on an empty page',
};

/** The issue's details, where its page shows them. */
export function Masthead(): ReactNode {
  const state = useStore(editor.$state);
  const { form } = state;
  const templateId = idOf({ field: 'template' });

  function switchTemplate(template: Template): void {
    editForm({ template, blocks: blocksForTemplate(form.blocks, template) });
  }

  function onTitleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;

    event.preventDefault();
    goTo({ field: 'summary' });
  }

  return (
    <section aria-label="Details" className="masthead">
      <div className="block-fields justify-between">
        <QuietField
          label="Issue Number"
          type="number"
          min={1}
          className="issue-number-field"
          {...bind(form, 'issueNumber')}
        />
        <div className="quiet-field">
          <label htmlFor={templateId}>Template</label>
          <select
            id={templateId}
            aria-describedby={`${templateId}-hint`}
            value={form.template}
            onChange={({ target }) => switchTemplate(target.value as Template)}
          >
            <option value="stories">Individual Stories</option>
            <option value="freetext">FWU Template</option>
          </select>
          <span id={`${templateId}-hint`}>{TEMPLATE_HINTS[form.template]}</span>
        </div>
      </div>

      <label htmlFor={idOf({ field: 'title' })} className="masthead-label">
        Title
      </label>
      <textarea
        rows={1}
        placeholder="This week's headline"
        className="masthead-title"
        {...bind(form, 'title')}
        onChange={({ target }) => editForm({ title: target.value.replace(/\n/g, ' ') })}
        onKeyDown={onTitleKey}
      />
      <label htmlFor={idOf({ field: 'summary' })} className="masthead-label">
        Executive Summary
      </label>
      <textarea
        rows={3}
        placeholder="The week in two or three sentences"
        className="masthead-summary"
        {...bind(form, 'summary')}
      />

      <div className="block-fields mt-3">
        <QuietField label="Author" className="grow basis-64" {...bind(form, 'author')} />
        <QuietField label="Publication Date" type="date" {...bind(form, 'publicationDate')} />
        <ReadTime form={form} />
        <Address state={state} />
      </div>
    </section>
  );
}

function QuietField({
  label,
  className,
  children,
  ...input
}: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={classes('quiet-field', className)}>
      <label htmlFor={input.id}>{label}</label>
      <input autoComplete="off" {...input} />
      {children}
    </div>
  );
}

function ReadTime({ form }: { form: IssueForm }): ReactNode {
  const computed = readTimeOf({ ...form, readTime: null });

  return (
    <QuietField
      label="Read Time (minutes)"
      type="number"
      min={1}
      {...bind(form, 'readTime')}
      value={readTimeOf(form)}
    >
      {form.readTime !== null && form.readTime !== computed && (
        <button type="button" className="link" onClick={() => editForm({ readTime: null })}>
          Use computed: {computed} min
        </button>
      )}
    </QuietField>
  );
}

/** While it follows the title, the field is empty and shows what the address will be. */
function Address({ state }: { state: WorkingCopyState }): ReactNode {
  const { form, issue } = state;
  const address = addressOf(state);
  const follows = followsTitle(state);
  const isTaken =
    issue && form.address && form.address === state.saved?.address && address !== issue.slug;
  const moves = issue?.firstPublishedAt && address !== issue.slug;

  return (
    <QuietField
      label="Page address"
      className="grow basis-64"
      spellCheck={false}
      autoCapitalize="off"
      placeholder={issue ? address : 'Follows the title'}
      {...bind(form, 'address')}
      value={form.address ?? (follows ? '' : address)}
    >
      {isTaken && <span>Taken, so it is {issue.slug}</span>}
      {moves && <span>The old one will redirect.</span>}
    </QuietField>
  );
}
