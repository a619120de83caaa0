import type { Category } from '../../../lib/rating.ts';
import type { Reading } from './reading.ts';
import { chancesOf, sharesOf, tellingWords, WEIGHTS } from './weights.ts';

export interface CategoryChoice {
  category: Category;
  categoryReason: string;
}

export function categoryChances(readings: Reading[]): Map<Category, number> {
  return chancesOf(WEIGHTS.category, sharesOf(readings));
}

export function likeliestCategory(readings: Reading[]): Category {
  const [category = 'Security'] = categoryChances(readings).keys();
  return category;
}

export function chooseCategory(readings: Reading[]): CategoryChoice {
  const category = likeliestCategory(readings);
  const words = tellingWords(
    readings.map(({ cues }) => cues),
    (cue) => WEIGHTS.category[category][cue] ?? 0,
  );

  return category === 'Security' || words.length === 0
    ? { category: 'Security', categoryReason: 'no other category fits' }
    : { category, categoryReason: `mentions ${words.join(' and ')}` };
}
