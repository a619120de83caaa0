import { computed } from 'nanostores';
import { $parameters, setParameters } from '../navigation.ts';

const NAMES = ['q', 'severity', 'category', 'genre', 'run', 'view', 'from', 'to'] as const;

export type Filters = Partial<Record<(typeof NAMES)[number], string>>;

/** The desk's filters live in the address, under the names that the API gives them. */
export const $filterQuery = computed($parameters, (parameters) =>
  new URLSearchParams(
    NAMES.flatMap((name) => (parameters[name] ? [[name, parameters[name]]] : [])),
  ).toString(),
);

export const $filters = computed(
  $filterQuery,
  (query): Filters => Object.fromEntries(new URLSearchParams(query)),
);

/** An empty value clears its filter. */
export function setFilters(changes: Filters): void {
  const parameters = Object.entries(changes).map(([name, value]) => [name, value || null]);
  setParameters(Object.fromEntries(parameters), { replace: true });
}

export function clearFilters(): void {
  setFilters(Object.fromEntries(NAMES.map((name) => [name, ''])));
}

/** Lists a run's advisories one by one. Back returns to the list. */
export function openRun(key: string, story?: number): void {
  setParameters({ run: key, story });
}
