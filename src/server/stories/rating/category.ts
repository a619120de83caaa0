import { CATEGORIES, type Category } from '../../../lib/rating.ts';
import type { Reading } from './reading.ts';
import { chancesOf, sharesOf, tellingWords, WEIGHTS } from './weights.ts';

export interface CategoryChoice {
  category: Category;
  categoryReason: string;
}

export function categoryChances(readings: Reading[]): Map<Category, number> {
  return chancesOf(CATEGORIES, WEIGHTS.category, sharesOf(readings));
}

export function chooseCategory(readings: Reading[]): CategoryChoice {
  const [category = 'Security'] = categoryChances(readings).keys();
  const side = CATEGORIES.indexOf(category);
  const words = tellingWords(readings, (cue) => WEIGHTS.category[cue]?.[side] ?? 0);

  return category === 'Security' || words.length === 0
    ? { category: 'Security', categoryReason: 'no other category fits' }
    : { category, categoryReason: `mentions ${words.join(' and ')}` };
}
