import { atom, map } from 'nanostores';
import pLimit from 'p-limit';
import type { DeskRow, Run } from '../../contract/desk.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { api, readResponse } from '../api/index.ts';
import { $filters } from './filters.ts';
import { $openKey, isSideBySide, openInPane } from './open-story.ts';

export const PANE_ID = 'story-pane';

const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;

interface DeskState {
  /** Undefined until the first answer. */
  rows: DeskRow[] | undefined;
  /** Stories that match the filters and are not loaded yet. */
  remaining: number;
  loading: boolean;
  error: unknown;
}

export const $desk = map<DeskState>({
  rows: undefined,
  remaining: 0,
  loading: false,
  error: undefined,
});

/** The pane's story, which the list may not have, or only under another's row. */
export const $openRow = atom<DeskRow | undefined>(undefined);

let latestLoad = 0;
let isCorrected = false;

export function keyOf(row: DeskRow): string {
  return row.followUp ?? String(row.groupId);
}

/** Of the row's headline. */
export function idOf(key: string): string {
  return `row-${key}`;
}

/** Such a row stands for all of them, and is no story itself. */
export function advisoriesOf({ run }: DeskRow): Run | null {
  return run?.kind === 'turns' ? null : run;
}

/** Those that are folded under the row's own story. */
export function turnsOf({ run }: DeskRow): Run['stories'] {
  return run?.kind === 'turns' ? run.stories.slice(1) : [];
}

/** Whether this row stands for the story, be it as one of its turns. */
export function hasStory(row: DeskRow, key: string | null): boolean {
  return keyOf(row) === key || turnsOf(row).some(({ groupId }) => String(groupId) === key);
}

export function isFresh({ seen }: Pick<DeskRow, 'seen'>): boolean {
  return seen === 'new' || seen === 'grown';
}

export function shownRows(): DeskRow[] {
  return $desk.get().rows ?? [];
}

export function patchRow(groupId: number | null, changes: Partial<DeskRow>): void {
  const { rows } = $desk.get();
  if (!rows || groupId === null) return;

  $desk.setKey(
    'rows',
    rows.map((row) => (row.groupId === groupId ? { ...row, ...changes } : row)),
  );
}

export function markRead(id: number | null): void {
  const read = <Story extends Pick<DeskRow, 'groupId'>>(story: Story): Story =>
    story.groupId === id ? { ...story, seen: 'read' } : story;

  for (const { groupId, run } of shownRows().filter((row) => hasStory(row, String(id)))) {
    patchRow(groupId, {
      ...(groupId === id && { seen: 'read' }),
      run: run && { ...run, stories: run.stories.map(read) },
    });
  }
}

/** Only the list knows what is folded into a row, so that stays. */
export function correctRow(groupId: number, { run: _, ...corrected }: DeskRow): void {
  isCorrected = true;
  patchRow(groupId, corrected);
}

/** Keys are pressed faster than the server answers, and an undo must not overtake its action. */
export const inTurn = pLimit(1);

export function loadFirstRows(): Promise<void> {
  return load(PAGE_SIZE, false);
}

/** Reads as many rows again as are shown, so that the editor's place stays. */
export function reloadRows(): Promise<void> {
  return load(Math.min(MAX_PAGE_SIZE, Math.max(PAGE_SIZE, storyCount(shownRows()))), false);
}

export async function loadMoreRows(): Promise<void> {
  const { loading, remaining } = $desk.get();
  if (loading || remaining <= 0) return;

  // A correction may have moved a shown row down, and so an unseen one up past the offset.
  const wanted = storyCount(shownRows()) + PAGE_SIZE;
  await (wanted <= MAX_PAGE_SIZE && isCorrected ? load(wanted, false) : load(PAGE_SIZE, true));
}

async function load(limit: number, append: boolean): Promise<void> {
  const thisLoad = ++latestLoad;
  const offset = append ? storyCount(shownRows()) : 0;
  const query = { ...$filters.get(), limit, offset };
  $desk.setKey('loading', true);

  try {
    const response = await inTurn(() => readResponse('GET /api/admin/desk', { query }));
    const page = await response.json();
    if (thisLoad !== latestLoad) return;

    // What comes after this is new. A filtered list has not shown all that there is.
    if (!append && Object.keys($filters.get()).length === 0) {
      api('POST /api/admin/desk/visits').catch(console.warn);
    }

    isCorrected &&= append;
    const kept = append ? shownRows() : [];
    const known = new Set(kept.map(keyOf));
    const rows = [...kept, ...page.filter((row) => !known.has(keyOf(row)))];
    const remaining = Number(response.headers.get(TOTAL_HEADER)) - offset - storyCount(page);
    $desk.set({ rows, remaining, loading: false, error: undefined });
  } catch (error) {
    if (thisLoad === latestLoad) $desk.set({ ...$desk.get(), loading: false, error });
  }
}

function storyCount(rows: DeskRow[]): number {
  return rows.filter(({ groupId }) => groupId !== null).length;
}

/** The key of the row that has the focus, or else of the open story. */
export function selectedKey(): string | null {
  return (
    document.activeElement?.closest('li[data-key]')?.getAttribute('data-key') ?? $openKey.get()
  );
}

export function selectedRow(): DeskRow | undefined {
  const key = selectedKey();
  return [...shownRows(), $openRow.get()].find((row) => row && keyOf(row) === key);
}

/** Pressed again, a headline leads on into its story. */
export function openRow(row: DeskRow): void {
  if ($openKey.get() === keyOf(row)) document.getElementById(PANE_ID)?.focus();
  else openInPane(keyOf(row));
}

/** Goes to a row, and opens it unless that would cover the list. */
export function select(row: DeskRow | undefined): void {
  if (!row) return;

  if (isSideBySide() || $openKey.get()) openInPane(keyOf(row));
  focusRow(keyOf(row));
}

let latestFocus = '';

/** Gives the row the keyboard's focus, once it is drawn. */
export function focusRow(key: string): void {
  const headline = (): HTMLElement | null => document.getElementById(idOf(key));
  latestFocus = key;
  headline()?.focus({ preventScroll: true });

  requestAnimationFrame(() => {
    if (latestFocus !== key) return;

    // By now the editor may be typing, or have opened a dialog.
    if (!document.activeElement?.closest('input, select, textarea, [role=dialog]')) {
      headline()?.focus({ preventScroll: true });
    }
    headline()?.closest('li')?.scrollIntoView({ block: 'nearest' });
  });
}

export function moveSelection(step: 1 | -1): void {
  const rows = shownRows();
  const key = selectedKey();
  const index = rows.findIndex((row) => hasStory(row, key));

  select(rows[index === -1 ? 0 : index + step]);
  if (index > rows.length - 10) void loadMoreRows();
}
