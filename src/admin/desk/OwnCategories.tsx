import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { categorySchema, MAX_CATEGORY_LENGTH, type OwnCategory } from '../../contract/beat.ts';
import { api, refresh, useAction, useQuery } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Button, confirm, Field, Input, Textarea } from '../components/index.ts';
import { $filters, setFilters } from './filters.ts';
import { splitAtCommas } from './labels.ts';
import { reloadRows } from './rows.ts';

const typedSchema = z.object({
  name: categorySchema,
  keywords: z.string().transform((typed) => splitAtCommas(typed.replaceAll('\n', ','))),
});

export function OwnCategories(): ReactNode {
  const { data: categories = [] } = useQuery('GET /api/admin/desk/categories');
  const [dialog, setDialog] = useState<{ category?: OwnCategory } | null>(null);

  return (
    <div>
      <h4 className="mb-1.5 font-medium">Your own categories</h4>
      <div className="flex flex-wrap gap-1.5">
        {categories.map((category) => (
          <Button
            key={category.id}
            size="small"
            icon={Pencil}
            aria-label={`Edit ${category.name}`}
            onClick={() => setDialog({ category })}
          >
            {category.name}
          </Button>
        ))}
        <Button size="small" icon={Plus} onClick={() => setDialog({})}>
          New category
        </Button>
      </div>
      {dialog && <CategoryDialog {...dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}

function CategoryDialog(props: { category?: OwnCategory; onClose(): void }): ReactNode {
  const { category, onClose } = props;

  async function finish(newName: string): Promise<void> {
    onClose();
    if (category && $filters.get().category === category.name) setFilters({ category: newName });
    refresh('/api/admin/desk', '/api/admin/news');
    await reloadRows();
  }

  const form = useForm(
    typedSchema,
    async (values, changes) => {
      await (category
        ? api('PUT /api/admin/desk/categories/:id', { params: { id: category.id }, body: changes })
        : api('POST /api/admin/desk/categories', { body: values }));
      await finish(values.name);
    },
    { initial: { name: category?.name ?? '', keywords: category?.keywords.join(', ') ?? '' } },
  );

  const remove = useAction(async (own: OwnCategory) => {
    const agreed = await confirm({
      title: `Delete the category ${own.name}?`,
      description: 'Its stories and news go back to their automatic categories. Issues keep it.',
      confirmLabel: 'Delete',
      danger: true,
    });
    if (!agreed) return;

    await api('DELETE /api/admin/desk/categories/:id', { params: { id: own.id } });
    await finish('');
  }, 'Failed to delete the category');

  return (
    <FormDialog
      form={form}
      title={category ? 'Edit category' : 'New category'}
      description="It can be chosen for any story, and readers can filter the news by it."
      submitLabel="Save"
      onClose={onClose}
      aside={
        category && (
          <Button variant="ghost" pending={remove.pending} onClick={() => remove.run(category)}>
            Delete
          </Button>
        )
      }
    >
      <Field label="Name" {...form.field('name')}>
        <Input required maxLength={MAX_CATEGORY_LENGTH} placeholder="Cloud" />
      </Field>
      <Field
        label="Keywords"
        hint="Separated by commas. A story with one in its headline gets this category, also one that is already stored."
        {...form.field('keywords')}
      >
        <Textarea rows={3} placeholder="cloud, AWS, Azure, Kubernetes" />
      </Field>
    </FormDialog>
  );
}
