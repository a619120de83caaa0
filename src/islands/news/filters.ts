import { MAX_QUERY_LENGTH } from '../../lib/search-query.ts';
import { readParameter } from '../address.ts';

export interface Filters {
  q: string;
  category: string;
  severity: string;
  /** `only`, or empty. */
  watchlist: string;
}

export const NO_FILTERS: Filters = { q: '', category: '', severity: '', watchlist: '' };

export function filtersInAddress(): Filters {
  return {
    q: readParameter('q').slice(0, MAX_QUERY_LENGTH),
    category: readParameter('category'),
    severity: readParameter('severity'),
    watchlist: readParameter('watchlist'),
  };
}

export function isFiltered(filters: Filters): boolean {
  return Object.values(filters).some((value) => value.trim() !== '');
}
