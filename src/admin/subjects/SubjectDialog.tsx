import type { ReactNode } from 'react';
import * as z from 'zod';
import { type SubjectReference, subjectSchema } from '../../contract/subjects.ts';
import { KIND_NAMES, SUBJECT_KINDS } from '../../lib/subjects.ts';
import { api } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Field, Input, Select, Textarea } from '../components/index.ts';
import { showChanged } from './changes.ts';

const formSchema = subjectSchema.pick({ name: true, kind: true }).extend({
  vendor: z.string().transform((typed) => typed.trim() || null),
  aliases: z.string().transform((typed) => typed.split('\n').filter((line) => line.trim())),
});

interface Props {
  /** Without one, it adds a subject. */
  subject?: SubjectReference;
  onClose(): void;
}

export function SubjectDialog({ subject, onClose }: Props): ReactNode {
  const initial = {
    name: subject?.name ?? '',
    kind: subject?.kind ?? 'vendor',
    vendor: subject?.vendor?.name ?? '',
    aliases: subject?.aliases.join('\n') ?? '',
  };

  const form = useForm(
    formSchema,
    async (values, changes) => {
      const changed = await (subject
        ? api('PUT /api/admin/subjects/:slug', {
            params: { slug: subject.slug },
            // Old texts still use the former name.
            body: { ...changes, aliases: changes.aliases?.concat(subject.name) },
          })
        : api('POST /api/admin/subjects', { body: values }));

      showChanged(subject ? 'Subject updated' : 'Subject added', changed);
      onClose();
    },
    { initial },
  );

  return (
    <FormDialog
      form={form}
      title={subject ? 'Edit subject' : 'Add subject'}
      description="Issues and news that use its names are read again."
      submitLabel="Save"
      onClose={onClose}
    >
      <Field
        label="Name"
        hint={subject && 'Its address stays, and the former name becomes an alias.'}
        {...form.field('name')}
      >
        <Input />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Kind" {...form.field('kind')}>
          <Select>
            {SUBJECT_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {KIND_NAMES[kind]}
              </option>
            ))}
          </Select>
        </Field>
        {['product', 'vendor'].includes(form.watch('kind')) && (
          <Field
            label={form.watch('kind') === 'product' ? 'Vendor' : 'Part of'}
            {...form.field('vendor')}
          >
            <Input />
          </Field>
        )}
      </div>
      <Field
        label="Aliases"
        hint="One a line, with the capitals that writers give it."
        {...form.field('aliases')}
      >
        <Textarea rows={5} />
      </Field>
    </FormDialog>
  );
}
