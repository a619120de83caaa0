import { useStore } from '@nanostores/react';
import { atom, computed } from 'nanostores';
import { useEffect } from 'react';
import { readAgainWhenShown } from './api/queries.ts';

export const TAB_IDS = [
  'overview',
  'desk',
  'editor',
  'analytics',
  'feeds',
  'issues',
  'pages',
  'subjects',
  'users',
  'security',
  'transfer',
  'settings',
] as const;

export type TabId = (typeof TAB_IDS)[number];

/** A null or undefined value removes its parameter. */
type ParameterChanges = Record<string, string | number | null | undefined>;

const $search = atom(globalThis.location?.search ?? '');

/** The address's query parameters, `tab` among them. */
export const $parameters = computed(
  $search,
  (search): Partial<Record<string, string>> => Object.fromEntries(new URLSearchParams(search)),
);

export const $tab = computed($parameters, ({ tab }) => toTabId(tab));

// Nothing polls, so opening a tab is the moment to catch up with the others and with the scheduled work.
$tab.listen(readAgainWhenShown);

export function toTabId(name: string | undefined): TabId {
  return TAB_IDS.find((id) => id === name) ?? 'overview';
}

/** Opens a tab with exactly these parameters. Back returns to where the editor was. */
export function navigate(tab: TabId, parameters: ParameterChanges = {}): void {
  const changesTab = tab !== $tab.get();
  go({ tab, ...parameters }, false);
  if (changesTab) scrollTo(0, 0);
}

/** Changes some parameters of the open tab. With `replace`, Back skips the old state. */
export function setParameters(changes: ParameterChanges, { replace = false } = {}): void {
  go({ ...$parameters.get(), ...changes }, replace);
}

export function useParameter(name: string): string | undefined {
  return useStore($parameters)[name];
}

/** Acts once on `do=name` in the address, which is how another tab asks for a dialog of this one. */
export function useAskedAction(name: string, act: () => void): void {
  const isAsked = useParameter('do') === name;

  useEffect(() => {
    if (!isAsked) return;

    setParameters({ do: null }, { replace: true });
    act();
  });
}

function go(parameters: ParameterChanges, replace: boolean): void {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== null && value !== undefined) query.set(name, String(value));
  }

  const search = `?${query}`;
  if (search === $search.get()) return;

  history[replace ? 'replaceState' : 'pushState'](null, '', search);
  $search.set(search);
}

globalThis.addEventListener?.('popstate', () => $search.set(location.search));
