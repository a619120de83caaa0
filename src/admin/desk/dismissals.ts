import type { DeskRow } from '../../contract/desk.ts';
import { api, refresh } from '../api/index.ts';
import { toastError } from '../components/index.ts';
import { $filterQuery, $filters } from './filters.ts';
import { $openKey, closePane, TOOLS } from './open-story.ts';
import {
  $desk,
  inTurn,
  keyOf,
  loadMoreRows,
  reloadRows,
  select,
  selectedKey,
  shownRows,
} from './rows.ts';
import { forget, remember } from './undo.ts';

/**
 * Dismisses the rows, or brings them back where the dismissed ones are shown. The list changes at
 * once, and changes back if the server doesn't follow.
 */
export async function dismiss(leaving: DeskRow[]): Promise<void> {
  const dismissed = $filters.get().view !== 'dismissed';
  const filterQuery = $filterQuery.get();
  const keys = leaving.map(keyOf);
  const others = (): DeskRow[] => shownRows().filter((row) => !keys.includes(keyOf(row)));

  const index = shownRows().findIndex((row) => keys.includes(keyOf(row)));

  function show(isShown: boolean): void {
    // The pane can show a story that the list doesn't have.
    if (index === -1 && keys.includes($openKey.get() ?? '')) closePane();
    if (index === -1 || $filterQuery.get() !== filterQuery) {
      void reloadRows();
      return;
    }

    const rows = isShown ? others().toSpliced(index, 0, ...leaving) : others();
    const selected = selectedKey() ?? TOOLS;
    $desk.setKey('rows', rows);

    if (rows.length === 0 && keys.includes($openKey.get() ?? '')) closePane();
    else if (isShown ? selected !== TOOLS : keys.includes(selected))
      select(rows[index] ?? rows.at(-1));
  }

  async function move(away: boolean): Promise<void> {
    const saved = save(leaving, away === dismissed);
    show(!away);
    await saved.catch((error: unknown) => {
      show(away);
      throw error;
    });
  }

  const takeBack = (): Promise<void> => move(false);
  remember(takeBack);
  try {
    await move(true);
    if (shownRows().length < 10) await loadMoreRows();
  } catch (error) {
    forget(takeBack);
    toastError(dismissed ? 'Failed to dismiss' : 'Failed to bring back', error);
  }
}

async function save(rows: DeskRow[], dismissed: boolean): Promise<void> {
  const stories = rows.flatMap((row): { groupId: number | null }[] => row.run?.stories ?? [row]);
  const groupIds = stories.flatMap(({ groupId }) => groupId ?? []);
  const cveIds = rows.flatMap(({ followUp }) => followUp ?? []);

  await inTurn(() =>
    api('PUT /api/admin/desk/dismissals', { body: { groupIds, cveIds, dismissed } }),
  );
  // The list of trusted sources may show it too.
  if (rows.some(({ sources }) => sources.length === 1)) refresh('/api/admin/desk');
}
