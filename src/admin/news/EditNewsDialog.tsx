import type { ReactNode } from 'react';
import { type AdminNewsItem, newsEditSchema } from '../../contract/news.ts';
import { SEVERITIES } from '../../lib/rating.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Button, Field, Input, Select, Textarea, toast } from '../components/index.ts';
import { useCategories } from '../desk/use-categories.ts';
import { saveNews } from './save-news.ts';

interface Props {
  item: AdminNewsItem;
  onClose(): void;
}

const AUTOMATIC_AS_NULL = { setValueAs: (choice: string | null) => choice || null };

export function EditNewsDialog({ item, onClose }: Props): ReactNode {
  const { title, summary, automatic, edited } = item;
  const categories = useCategories(edited.category);

  const form = useForm(
    newsEditSchema,
    async (_, changes) => {
      // What the editor leaves as the source has it goes on following the source.
      await saveNews(item.id, {
        ...changes,
        ...(changes.title === automatic.title && { title: null }),
        ...(changes.summary === automatic.summary && { summary: null }),
      });
      toast({ title: 'News item updated' });
      onClose();
    },
    {
      initial: { title, summary, severity: edited.severity, category: edited.category },
      failure: 'Failed to update the news item',
    },
  );

  function resetToAutomatic(): void {
    form.reset(
      { title: automatic.title, summary: automatic.summary, severity: null, category: null },
      { keepDefaultValues: true },
    );
  }

  return (
    <FormDialog
      form={form}
      title="Edit news item"
      description="Later fetches keep your changes."
      submitLabel="Save"
      onClose={onClose}
      aside={
        <Button variant="ghost" onClick={resetToAutomatic}>
          Reset to automatic
        </Button>
      }
    >
      <Field label="Title" {...form.field('title')}>
        <Input required maxLength={500} />
      </Field>
      <Field label="Summary" {...form.field('summary')}>
        <Textarea rows={5} maxLength={1000} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Severity"
          hint={`Automatic: ${automatic.reasons.join(', ')}`}
          {...form.field('severity', AUTOMATIC_AS_NULL)}
        >
          <Select>
            <Options automatic={automatic.severity} values={SEVERITIES} />
          </Select>
        </Field>
        <Field
          label="Category"
          hint={`Automatic: ${automatic.categoryReason}`}
          {...form.field('category', AUTOMATIC_AS_NULL)}
        >
          <Select>
            <Options automatic={automatic.category} values={categories} />
          </Select>
        </Field>
      </div>
    </FormDialog>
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
