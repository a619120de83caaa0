import { format } from 'date-fns/format';
import { atom } from 'nanostores';
import type { IssueBrief } from '../../contract/issues.ts';
import { AUTOSAVE_TIMING } from '../api/autosaver.ts';
import { $session, api, createQuery, refresh } from '../api/index.ts';
import { ownPrefix } from '../api/session.ts';
import { toast, toastError } from '../components/toast.ts';
import { $site } from '../site.ts';
import { $changedDraft, followEditor } from './for-other-tabs.ts';
import { COPY_PREFIX, createCopies, type Tabs } from './state/copies.ts';
import { createEditor } from './state/editor.ts';
import { issueApi } from './state/issue-api.ts';
import { createJsonStorage } from './state/json-storage.ts';
import {
  type Bookmark,
  catchUp,
  dropArrivedOffers,
  isUntouched,
  resume,
  takeUp,
} from './state/opening.ts';

// The editor of this browser tab. It lives outside React, so it outlasts the portal's tabs and login.

const BOOKMARK = 'watchdesk:bookmark';

const jsonStorage = createJsonStorage(() => localStorage, ownPrefix());
const tabStorage = createJsonStorage(() => sessionStorage, ownPrefix());

export const editor = createEditor({
  api: issueApi(api),
  copies: createCopies(jsonStorage, joinTabs()),
  timing: AUTOSAVE_TIMING,
  defaults: { author: '', issueNumber: '1', publicationDate: today() },
});

export const $isStorageFull = jsonStorage.$isOverflowing;
export const $issues = createQuery('GET /api/admin/newsletters', { query: { view: 'brief' } });

/** False until the tab has got back what it had open before a reload. */
export const $hasResumed = atom(false);

/** The draft that is in the making while the form is still blank. */
export const $otherDraft = atom<IssueBrief | null>(null);

/** The blank form that the tab starts with. Any later one was asked for. */
const firstForm = editor.$workingCopy.get();

let starting: Promise<void> | undefined;

/** Whatever shows or changes the open issue calls this first. */
export function startEditor(): Promise<void> {
  starting ??= start();
  return starting;
}

export function refreshIssues(): void {
  refresh('/api/admin/newsletters');
}

/** Brings in what has happened elsewhere, and tells whether there was anything. */
export async function lookForChanges(): Promise<boolean> {
  const { current, isNews } = await catchUp(editor);
  const awaitsDraft = (): boolean =>
    editor.$workingCopy.get() === firstForm && isUntouched(editor.$state.get());

  // Picks or first words from another device are the work that the editor has come for.
  if (current?.onlyAutosaved && awaitsDraft()) {
    const draft = await editor.api.find(current.id);
    if (awaitsDraft()) editor.show(draft);
  }
  $otherDraft.set(editor.$state.get().issue ? null : current);
  return isNews;
}

async function start(): Promise<void> {
  $site.subscribe(({ author }) => editor.setDefaults({ author }));
  $issues.subscribe(({ data: issues, loading, error }) => {
    if (!issues || loading || error) return;

    const highest = issues.reduce((most, issue) => Math.max(most, issue.issueNumber), 0);
    editor.setDefaults({ issueNumber: String(highest + 1), publicationDate: today() });
  });

  await carryOn();
  editor.$state.subscribe(({ issue }, before) => {
    const bookmark: Bookmark = {
      copyKey: editor.$workingCopy.get().key,
      issueId: issue?.id ?? null,
    };
    tabStorage.set(BOOKMARK, bookmark);

    const was = before?.issue;
    if (before && (issue?.id !== was?.id || issue?.title !== was?.title)) refreshIssues();
  });
  followTheDesk();
  watchTheBrowser();

  await editor.copies.refresh();
  await Promise.allSettled([lookForChanges(), dropArrivedOffers(editor)]);
  $hasResumed.set(true);
}

function followTheDesk(): void {
  followEditor(async () => {
    await editor.autosaveNow();
    return editor.$state.get().issue?.id;
  });

  $changedDraft.subscribe((draft) => {
    if (!draft) return;

    void editor.inTurn(async () => {
      const { issue } = editor.$state.get();
      if (issue?.id !== draft.id || issue.version < draft.version) takeUp(editor, draft);
    });
  });
}

async function carryOn(): Promise<void> {
  const bookmark = tabStorage.get<Bookmark>(BOOKMARK);
  try {
    // Earlier releases wrote the key with its prefix.
    const copyKey = bookmark?.copyKey.replace(COPY_PREFIX, '') ?? '';
    if (bookmark && (await resume(editor, { ...bookmark, copyKey }))) {
      toast({ title: 'Unsaved work restored', description: 'You are back where you left off.' });
    }
  } catch (error) {
    if ($session.get()) return toastError('Failed to load newsletter for editing', error);

    // The session had expired, which the reload was the first to find out.
    await nextLogin();
    await carryOn();
  }
}

function nextLogin(): Promise<void> {
  return new Promise((resolve) => {
    const stop = $session.listen((session) => {
      if (!session) return;

      stop();
      resolve();
    });
  });
}

function watchTheBrowser(): void {
  $session.listen((session) => session && void editor.autosaveNow());
  addEventListener('online', () => void editor.autosaveNow());
  addEventListener('focus', () => void editor.copies.refresh());

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void editor.autosaveNow();
  });

  addEventListener('storage', ({ key, oldValue, newValue }) => {
    // Another tab took or cleared the copy of what is still being written here.
    const workingCopy = editor.$workingCopy.get();
    if (newValue === null && (key === null || key === ownPrefix() + COPY_PREFIX + workingCopy.key))
      workingCopy.update({});
    if (oldValue === null || newValue === null) void editor.copies.refresh();
  });

  // With a local copy, leaving costs nothing and needs no question.
  addEventListener('beforeunload', (event) => {
    if ($isStorageFull.get()) event.preventDefault();
  });
}

/** Each tab holds a lock, which the browser frees even in a crash. Plain HTTP pages have no locks. */
function joinTabs(): Tabs {
  const own = `watchdesk:tab:${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const locks: LockManager | undefined = navigator.locks;
  void locks?.request(own, () => new Promise(() => {}));

  return {
    own,
    living: async () => ((await locks?.query())?.held ?? []).map((lock) => lock.name ?? ''),
  };
}

/** In the editor's own time zone. */
export function today(): string {
  return format(new Date(), 'yyyy-MM-dd');
}
