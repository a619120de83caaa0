import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_CATEGORY_LENGTH, type OwnCategory } from '../../contract/beat.ts';
import { api, refresh, useAction, useQuery } from '../api/index.ts';
import {
  Button,
  confirm,
  Dialog,
  DialogActions,
  Field,
  Input,
  Textarea,
} from '../components/index.ts';
import { $filters, setFilters } from './filters.ts';
import { splitAtCommas } from './labels.ts';
import { reloadRows } from './rows.ts';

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
  const [name, setName] = useState(category?.name ?? '');
  const [keywords, setKeywords] = useState(category?.keywords.join(', ') ?? '');

  async function finish(newName: string): Promise<void> {
    onClose();
    if (category && $filters.get().category === category.name) setFilters({ category: newName });
    refresh('/api/admin/desk', '/api/admin/news');
    await reloadRows();
  }

  const save = useAction(async () => {
    const body = { name, keywords: splitAtCommas(keywords.replaceAll('\n', ',')) };
    await (category
      ? api('PUT /api/admin/desk/categories/:id', { params: { id: category.id }, body })
      : api('POST /api/admin/desk/categories', { body }));
    await finish(name);
  }, 'Failed to save the category');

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
    <Dialog
      open
      onOpenChange={onClose}
      title={category ? 'Edit category' : 'New category'}
      description="It can be chosen for any story, and readers can filter the news by it."
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.run();
        }}
      >
        <Field label="Name">
          <Input
            required
            maxLength={MAX_CATEGORY_LENGTH}
            placeholder="Cloud"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Field
          label="Keywords"
          hint="Separated by commas. A story with one in its headline gets this category, also one that is already stored."
        >
          <Textarea
            rows={3}
            placeholder="cloud, AWS, Azure, Kubernetes"
            value={keywords}
            onChange={({ target }) => setKeywords(target.value)}
          />
        </Field>

        <DialogActions>
          {category && (
            <Button
              variant="ghost"
              pending={remove.pending}
              onClick={() => remove.run(category)}
              className="mr-auto"
            >
              Delete
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={save.pending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
