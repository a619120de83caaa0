import { format } from 'date-fns/format';
import { atom } from 'nanostores';
import { $session, api, createQuery, refresh } from '../api/index.ts';
import { ownPrefix } from '../api/session.ts';
import { toast, toastError } from '../components/toast.ts';
import { $site } from '../site.ts';
import { takeStatus } from './state/actions.ts';
import { AUTOSAVE_TIMING } from './state/autosave.ts';
import { createCopies, type Tabs } from './state/copies.ts';
import { createEditor } from './state/editor.ts';
import { issueApi } from './state/issue-api.ts';
import { createJsonStorage } from './state/json-storage.ts';
import { type Bookmark, resume } from './state/opening.ts';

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

let starting: Promise<void> | undefined;

/** Whatever shows or changes the open issue calls this first. */
export function startEditor(): Promise<void> {
  starting ??= start();
  return starting;
}

export function refreshIssues(): void {
  refresh('/api/admin/newsletters');
}

async function start(): Promise<void> {
  $site.subscribe(({ author }) => editor.setDefaults({ author }));
  $issues.subscribe(({ data: issues, loading, error }) => {
    if (!issues || loading || error) return;

    for (const issue of issues) takeStatus(editor, issue);
    const highest = issues.reduce((most, issue) => Math.max(most, issue.issueNumber), 0);
    editor.setDefaults({ issueNumber: String(highest + 1), publicationDate: today() });
  });

  await carryOn();
  editor.$state.listen(({ issue }) => {
    const bookmark: Bookmark = {
      copyKey: editor.$workingCopy.get().key,
      issueId: issue?.id ?? null,
    };
    tabStorage.set(BOOKMARK, bookmark);
  });
  editor.$workingCopy.get().update({});
  watchTheBrowser();

  await editor.copies.refresh();
  $hasResumed.set(true);
}

async function carryOn(): Promise<void> {
  const bookmark = tabStorage.get<Bookmark>(BOOKMARK);
  try {
    if (bookmark && (await resume(editor, bookmark))) {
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
    if (newValue === null && (key === null || key === ownPrefix() + workingCopy.key))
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
