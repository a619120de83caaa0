import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { type NewPage, newPageSchema, type PageRecord } from '../../contract/pages.ts';
import { type Action, api, refresh, useAction } from '../api/index.ts';
import type { FieldErrors } from '../components/form.ts';
import { confirm, toast } from '../components/index.ts';
import { $parameters, setParameters } from '../navigation.ts';
import { $copies, BLANK_PAGE, dropCopy, formOf, keepCopy } from './copies.ts';

export interface OpenPage {
  form: NewPage;
  errors: FieldErrors;
  isChanged: boolean;
  /** Someone else has saved the page since this work began. */
  isOvertaken: boolean;
  change(changes: Partial<NewPage>): void;
  save: Action<[published: boolean]>;
  keepMine(): void;
  discard(): void;
  remove(): void;
}

export function usePage(
  key: string,
  saved: PageRecord | undefined,
  onSaved: (page: PageRecord) => void,
): OpenPage {
  const copy = useStore($copies)[key];
  const [showsErrors, setShowsErrors] = useState(false);

  const stored = saved ? formOf(saved) : BLANK_PAGE;
  const form = copy?.form ?? stored;
  const version = copy?.version ?? saved?.version;

  const { error } = newPageSchema.safeParse(form);
  const errors: FieldErrors = {};
  for (const { path, message } of error?.issues ?? [])
    errors[String(path[0])] ??= `This ${message}.`;

  function change(changes: Partial<NewPage>): void {
    // An upload that ends later calls this too, when `form` is out of date.
    const changed = { ...($copies.get()[key]?.form ?? stored), ...changes };

    if (JSON.stringify(changed) === JSON.stringify(stored)) dropCopy(key);
    else keepCopy(key, { form: changed, version });
  }

  const save = useAction(async (published: boolean) => {
    setShowsErrors(error !== undefined);
    if (error) return;

    const body = { ...form, published };
    const page = await (saved
      ? api('PUT /api/admin/pages/:id', { params: { id: saved.id }, body: { ...body, version } })
      : api('POST /api/admin/pages', { body })
    ).finally(() => refresh('/api/admin/pages'));
    onSaved(page);

    // What was typed during the save is still to be saved.
    const latest = $copies.get()[key];
    dropCopy(key);
    if (latest && latest !== copy) keepCopy(String(page.id), { ...latest, version: page.version });

    if ($parameters.get().page === key) setParameters({ page: page.id }, { replace: true });
    toast(
      published
        ? { title: 'Page published', description: `It will be at /${page.slug} after the rebuild.` }
        : { title: 'Page saved as a draft' },
    );
  }, 'The page was not saved');

  const remove = useAction(async () => {
    if (!saved || !(await confirmLoss(`Delete “${saved.title}”?`, 'Delete'))) return;

    await api('DELETE /api/admin/pages/:id', { params: { id: saved.id } });
    dropCopy(key);
    refresh('/api/admin/pages');
    setParameters({ page: null }, { replace: true });
  }, 'The page was not deleted');

  async function discard(): Promise<void> {
    if (await confirmLoss('Discard your unsaved changes?', 'Discard')) dropCopy(key);
  }

  return {
    form,
    errors: showsErrors ? errors : {},
    isChanged: copy !== undefined,
    isOvertaken: saved !== undefined && version !== saved.version,
    change,
    save,
    keepMine: () => keepCopy(key, { form, version: saved?.version }),
    discard: () => void discard(),
    remove: () => remove.run(),
  };
}

function confirmLoss(title: string, confirmLabel: string): Promise<boolean> {
  return confirm({ title, description: "This can't be undone.", confirmLabel, danger: true });
}
