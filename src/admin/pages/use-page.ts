import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useState } from 'react';
import type { PageRecord } from '../../contract/pages.ts';
import { shownTitle } from '../../lib/bidi.ts';
import { createAutosaver } from '../api/autosaver.ts';
import { hasCode } from '../api/errors.ts';
import { type Action, reasonOf, refresh, useAction } from '../api/index.ts';
import { confirm, toast } from '../components/index.ts';
import { watch } from '../editor/watch.ts';
import { setParameters } from '../navigation.ts';
import { mayGoOn } from '../rich-text/pictures/waiting.ts';
import { $copies, dropCopy, keepCopy } from './copies.ts';
import {
  changesOf,
  clashesOf,
  formOf,
  hasUnsavedWork,
  type PageField,
  type PageForm,
  type PageWork,
  rebased,
} from './page-work.ts';
import {
  autosavePage,
  complaintsAbout,
  deletePage,
  lookAtPage,
  presentKey,
  savePage,
} from './saving.ts';

export interface OpenPage extends PageWork {
  errors: Partial<Record<PageField, string>>;
  clashes: PageField[];
  isChanged: boolean;
  /** Why the last autosave failed. */
  failure: string | undefined;
  change(changes: Partial<PageForm>, pictures?: PageWork['pictures']): void;
  /** Ends a clash with this value. */
  settle(field: PageField, value: string | boolean): void;
  save: Action<[published: boolean]>;
  discard(): void;
  remove(): void;
}

export function usePage(key: string, saved: PageRecord | undefined): OpenPage {
  const work = rebased(useStore($copies)[presentKey(key)], saved);
  const [showsAllErrors, setShowsAllErrors] = useState(false);
  const { failure, noteChange } = useAutosave(key);

  // An upload that ends later changes the page too, when `work` is out of date.
  const latest = (): PageWork => rebased($copies.get()[presentKey(key)], saved);

  function change(changes: Partial<PageForm>, pictures = latest().pictures): void {
    keepCopy(presentKey(key), { ...latest(), form: { ...latest().form, ...changes }, pictures });
    noteChange();
  }

  function settle(field: PageField, value: string | boolean): void {
    const { form, base } = latest();
    keepCopy(key, {
      ...latest(),
      form: { ...form, [field]: value },
      base: { ...base, [field]: saved && formOf(saved)[field] },
    });
    noteChange();
  }

  const save = useAction(async (published: boolean) => {
    if (published && !(await mayGoOn(() => latest().pictures ?? []))) return;

    const isUnfinished = Object.keys(complaintsAbout(latest().form)).length > 0;
    setShowsAllErrors(isUnfinished);
    if (isUnfinished) return;

    const { slug } = await savePage(key, published);
    toast(
      published
        ? { title: 'Page published', description: `It will be at /${slug} after the rebuild.` }
        : { title: 'Page saved as a draft' },
    );
  }, 'The page was not saved');

  const remove = useAction(async () => {
    if (!saved || !(await confirmLoss(`Delete “${shownTitle(saved.title)}”?`, 'Delete'))) return;

    await deletePage(saved.id);
    setParameters({ page: null }, { replace: true });
  }, 'The page was not deleted');

  async function discard(): Promise<void> {
    if (await confirmLoss('Discard your unsaved changes?', 'Discard')) dropCopy(key);
  }

  const isChanged = hasUnsavedWork(work);
  const errors = Object.entries(complaintsAbout(work.form)).filter(
    ([field]) => showsAllErrors || field in changesOf(work),
  );

  return {
    ...work,
    errors: Object.fromEntries(errors),
    clashes: clashesOf(work, saved),
    isChanged,
    failure: isChanged ? failure : undefined,
    change,
    settle,
    save,
    discard: () => void discard(),
    remove: () => remove.run(),
  };
}

/** Saves at each pause and on leaving, and brings in what others save. */
function useAutosave(key: string): { failure: string | undefined; noteChange(): void } {
  const [failure, setFailure] = useState<string>();

  const autosaver = useMemo(() => {
    async function save(): Promise<void> {
      try {
        await autosavePage(key);
        setFailure(undefined);
      } catch (error) {
        if (hasCode(error, 'VERSION_CONFLICT')) return save();
        setFailure(reasonOf(error));
        throw error;
      }
    }
    return createAutosaver(save);
  }, [key]);

  useEffect(() => {
    // Work may be left from before a reload.
    autosaver.noteChange();
    const stopWatching = watch(() => lookAtPage(key));

    return () => {
      autosaver.stop();
      stopWatching();
      void Promise.allSettled([autosavePage(key)]).then(() => refresh('/api/admin/pages'));
    };
  }, [key, autosaver]);

  return { failure, noteChange: autosaver.noteChange };
}

function confirmLoss(title: string, confirmLabel: string): Promise<boolean> {
  return confirm({ title, description: "This can't be undone.", confirmLabel, danger: true });
}
