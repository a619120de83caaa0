import { type ReactNode, useState } from 'react';
import type { AdminNewsItem } from '../../contract/news.ts';
import { SEVERITIES } from '../../lib/rating.ts';
import { useAction } from '../api/index.ts';
import { bindFields } from '../bind-fields.ts';
import {
  Button,
  Dialog,
  DialogActions,
  Field,
  Input,
  Select,
  Textarea,
  toast,
} from '../components/index.ts';
import { useCategories } from '../desk/use-categories.ts';
import { saveNews } from './save-news.ts';

interface Props {
  item: AdminNewsItem;
  onClose(): void;
}

export function EditNewsDialog({ item, onClose }: Props): ReactNode {
  const { automatic, edited } = item;
  const categories = useCategories(edited.category);
  const [form, setForm] = useState({
    title: item.title,
    summary: item.summary,
    severity: edited.severity ?? '',
    category: edited.category ?? '',
  });

  const save = useAction(async () => {
    // What the editor leaves as the source has it goes on following the source.
    await saveNews(item.id, {
      title: form.title === automatic.title ? null : form.title,
      summary: form.summary === automatic.summary ? null : form.summary,
      severity: SEVERITIES.find((known) => known === form.severity) ?? null,
      category: form.category || null,
    });
    toast({ title: 'News item updated' });
    onClose();
  }, 'Failed to update the news item');

  const bind = bindFields(form, setForm);

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Edit news item"
      description="Later fetches keep your changes."
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.run();
        }}
      >
        <Field label="Title">
          <Input required maxLength={500} {...bind('title')} />
        </Field>
        <Field label="Summary">
          <Textarea rows={5} maxLength={1000} {...bind('summary')} />
        </Field>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Severity" hint={`Automatic: ${automatic.reasons.join(', ')}`}>
            <Select {...bind('severity')}>
              <Options automatic={automatic.severity} values={SEVERITIES} />
            </Select>
          </Field>
          <Field label="Category" hint={`Automatic: ${automatic.categoryReason}`}>
            <Select {...bind('category')}>
              <Options automatic={automatic.category} values={categories} />
            </Select>
          </Field>
        </div>

        <DialogActions>
          <Button
            variant="ghost"
            className="mr-auto"
            onClick={() =>
              setForm({
                title: automatic.title,
                summary: automatic.summary,
                severity: '',
                category: '',
              })
            }
          >
            Reset to automatic
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={save.pending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Options({
  automatic,
  values,
}: {
  automatic: string;
  values: readonly string[];
}): ReactNode {
  return (
    <>
      <option value="">Automatic ({automatic})</option>
      {values.map((value) => (
        <option key={value}>{value}</option>
      ))}
    </>
  );
}
