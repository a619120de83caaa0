import { type ReactNode, useEffect, useState } from 'react';
import { readTime } from '../../../document/read-time.ts';
import { Card, Field, Input, Select, Textarea } from '../../components/index.ts';
import { editForm } from '../commands.ts';
import type { IssueForm } from '../state/form.ts';
import { idOf } from '../view.ts';
import { bind } from './bind.ts';

const COUNTING_PAUSE_MS = 400;

export function DetailsCard({ form }: { form: IssueForm }): ReactNode {
  const hasHiddenText = form.template === 'stories' && form.content.trim() !== '';

  return (
    <Card title="Details">
      <div className="grid grid-cols-2 gap-x-3 gap-y-4 sm:grid-cols-12">
        <Field
          label="Template"
          hint={hasHiddenText && 'FWU Template keeps your free text.'}
          className="col-span-2 sm:col-span-3"
        >
          <Select {...bind(form, 'template')}>
            <option value="stories">Individual Stories</option>
            <option value="freetext">FWU Template</option>
          </Select>
        </Field>
        <Field id={idOf({ field: 'title' })} label="Title" className="col-span-2 sm:col-span-9">
          <Input className="font-semibold" autoComplete="off" {...bind(form, 'title')} />
        </Field>
        <Field id={idOf({ field: 'author' })} label="Author" className="sm:col-span-3">
          <Input {...bind(form, 'author')} />
        </Field>
        <Field id={idOf({ field: 'issueNumber' })} label="Issue Number" className="sm:col-span-3">
          <Input type="number" min={1} {...bind(form, 'issueNumber')} />
        </Field>
        <Field
          id={idOf({ field: 'readTime' })}
          label="Read Time (minutes)"
          hint={<ReadTimeOffer form={form} />}
          className="sm:col-span-3"
        >
          <Input type="number" min={1} {...bind(form, 'readTime')} />
        </Field>
        <Field
          id={idOf({ field: 'publicationDate' })}
          label="Publication Date"
          className="sm:col-span-3"
        >
          <Input type="date" className="max-sm:px-1.5" {...bind(form, 'publicationDate')} />
        </Field>
        <Field
          id={idOf({ field: 'summary' })}
          label="Executive Summary"
          className="col-span-full -mt-3"
        >
          <Textarea rows={3} className="growing" {...bind(form, 'summary')} />
        </Field>
      </div>
    </Card>
  );
}

/** Counting parses the whole issue, so it waits for a pause in the typing. */
function ReadTimeOffer({ form }: { form: IssueForm }): ReactNode {
  const [minutes, setMinutes] = useState<number>();

  useEffect(() => {
    const hasBody = form.template === 'stories' ? form.stories.length > 0 : form.content !== '';
    const count = (): void => setMinutes(hasBody ? readTime(form) : undefined);
    const timer = setTimeout(count, COUNTING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [form]);

  return (
    <span className="block min-h-4">
      {minutes !== undefined && String(minutes) !== form.readTime && (
        <button type="button" className="link" onClick={() => editForm({ readTime: `${minutes}` })}>
          Use computed: {minutes} min
        </button>
      )}
    </span>
  );
}
