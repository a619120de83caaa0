import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH, type SubjectReference } from '../../contract/subjects.ts';
import { KIND_NAMES, SUBJECT_KINDS } from '../../lib/subjects.ts';
import { api, useAction } from '../api/index.ts';
import { bindFields } from '../bind-fields.ts';
import {
  Button,
  Dialog,
  DialogActions,
  Field,
  Input,
  Select,
  Textarea,
} from '../components/index.ts';
import { showChanged } from './changes.ts';

interface Props {
  /** Without one, it adds a subject. */
  subject?: SubjectReference;
  onClose(): void;
}

export function SubjectDialog({ subject, onClose }: Props): ReactNode {
  const [form, setForm] = useState({
    name: subject?.name ?? '',
    kind: subject?.kind ?? 'vendor',
    vendor: subject?.vendor?.name ?? '',
    aliases: subject?.aliases.join('\n') ?? '',
  });

  const save = useAction(async () => {
    const typed = form.aliases.split('\n').filter((line) => line.trim());
    const body = {
      name: form.name,
      kind: SUBJECT_KINDS.find((kind) => kind === form.kind) ?? 'vendor',
      vendor: (form.kind === 'product' && form.vendor.trim()) || null,
      // Old texts still use the former name.
      aliases: subject ? [...typed, subject.name] : typed,
    };
    const changed = await (subject
      ? api('PUT /api/admin/subjects/:slug', { params: { slug: subject.slug }, body })
      : api('POST /api/admin/subjects', { body }));

    showChanged(subject ? 'Subject updated' : 'Subject added', changed);
    onClose();
  }, 'Failed to save the subject');

  const bind = bindFields(form, setForm);

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={subject ? 'Edit subject' : 'Add subject'}
      description="Issues and news that use its names are read again."
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.run();
        }}
      >
        <Field
          label="Name"
          hint={subject && 'Its address stays, and the former name becomes an alias.'}
        >
          <Input required maxLength={MAX_NAME_LENGTH} {...bind('name')} />
        </Field>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Kind">
            <Select {...bind('kind')}>
              {SUBJECT_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {KIND_NAMES[kind]}
                </option>
              ))}
            </Select>
          </Field>
          {form.kind === 'product' && (
            <Field label="Vendor">
              <Input maxLength={MAX_NAME_LENGTH} {...bind('vendor')} />
            </Field>
          )}
        </div>
        <Field label="Aliases" hint="One a line, with the capitals that writers give it.">
          <Textarea rows={5} {...bind('aliases')} />
        </Field>

        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={save.pending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
