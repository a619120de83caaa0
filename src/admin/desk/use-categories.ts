import { CATEGORIES } from '../../lib/rating.ts';
import { useQuery } from '../api/index.ts';

/** The categories to choose from, the editor's own last. `current` is among them, even if deleted. */
export function useCategories(current?: string | null): string[] {
  const { data: own = [] } = useQuery('GET /api/admin/desk/categories');
  return [
    ...new Set([...CATEGORIES, ...own.map(({ name }) => name), ...(current ? [current] : [])]),
  ];
}
