import { atom, map } from 'nanostores';
import type { DeskRow } from '../../contract/desk.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { readResponse } from '../api/client.ts';
import { $filters } from './filters.ts';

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

/** The key of the row that the keys act on. */
export const $selected = atom<string | null>(null);

/** The key of the row that shows its outlets. */
export const $expanded = atom<string | null>(null);

let latestLoad = 0;
let isCorrected = false;
let lastTurn: Promise<unknown> = Promise.resolve();

export function keyOf(row: DeskRow): string {
  return row.followUp ?? `story-${row.groupId}`;
}

export function shownRows(): DeskRow[] {
  return $desk.get().rows ?? [];
}

export function replaceRow(groupId: number, changed: DeskRow): void {
  isCorrected = true;
  $desk.setKey(
    'rows',
    shownRows().map((row) => (row.groupId === groupId ? changed : row)),
  );
}

/** Keys are pressed faster than the server answers, and an undo must not overtake its action. */
export function inTurn<T>(call: () => Promise<T>): Promise<T> {
  const result = lastTurn.then(call, call);
  lastTurn = result;
  return result;
}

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

export function selectedRow(): DeskRow | undefined {
  return shownRows().find((row) => keyOf(row) === $selected.get());
}

/** Gives the row the keyboard's focus, once it is drawn. */
export function select(row: DeskRow | undefined): void {
  if (!row) return;

  const focus = (): void => document.getElementById(keyOf(row))?.focus({ preventScroll: true });
  $selected.set(keyOf(row));
  focus();
  requestAnimationFrame(() => {
    if ($selected.get() !== keyOf(row)) return;

    // By now the editor may be typing, or have opened a dialog.
    if (!document.activeElement?.closest('input, select, textarea, [role=dialog]')) focus();
    document.getElementById(keyOf(row))?.closest('li')?.scrollIntoView({ block: 'nearest' });
  });
}

export function moveSelection(step: 1 | -1): void {
  const rows = shownRows();
  const index = rows.findIndex((row) => keyOf(row) === $selected.get());

  select(rows[index === -1 ? 0 : index + step]);
  if (index > rows.length - 10) void loadMoreRows();
}
