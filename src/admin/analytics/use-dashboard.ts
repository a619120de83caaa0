import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import { type Dashboard, RANGES, type Range } from '../../contract/analytics.ts';
import { type Query, refresh, useQuery } from '../api/queries.ts';
import { $parameters, $tab } from '../navigation.ts';

/** Only the Analytics tab has a range of its own. */
export const $range = computed([$tab, $parameters], (tab, { range }): Range => {
  if (tab !== 'analytics') return 'all';
  return RANGES.find((known) => known === range) ?? '30';
});

export function useDashboard(): Query<Dashboard> {
  const range = useStore($range);
  return useQuery('GET /api/admin/dashboard', {
    query: { range: range === 'all' ? undefined : range },
  });
}

export function refreshDashboard(): void {
  refresh('/api/admin/dashboard', '/api/admin/analytics');
}
