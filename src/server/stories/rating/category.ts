import type { Category } from '../../../lib/rating.ts';
import type { Reading } from './reading.ts';
import { heaviest, tellingWords, WEIGHTS } from './weights.ts';

export interface CategoryChoice {
  category: Category;
  categoryReason: string;
}

export function chooseCategory(readings: Reading[]): CategoryChoice {
  const texts = readings.map(({ cues }) => cues);
  const category = heaviest(WEIGHTS.category, texts);
  const words = tellingWords(texts, (cue) => WEIGHTS.category[category][cue] ?? 0);

  return category === 'Security' || words.length === 0
    ? { category: 'Security', categoryReason: 'no other category fits' }
    : { category, categoryReason: `mentions ${words.join(' and ')}` };
}
