import { MAX_QUERY_LENGTH } from '../../lib/search-query.ts';
import { readParameter } from '../address.ts';

export interface Filters {
  q: string;
  category: string;
  severity: string;
  /** A subject's slug. */
  subject: string;
  /** `only`, or empty. */
  watchlist: string;
}

export const NO_FILTERS: Filters = {
  q: '',
  category: '',
  severity: '',
  subject: '',
  watchlist: '',
};

export function filtersInAddress(): Filters {
  return {
    q: readParameter('q').slice(0, MAX_QUERY_LENGTH),
    category: readParameter('category'),
    severity: readParameter('severity'),
    subject: readParameter('subject'),
    watchlist: readParameter('watchlist'),
  };
}

export function isFiltered(filters: Filters): boolean {
  return Object.values(filters).some((value) => value.trim() !== '');
}
