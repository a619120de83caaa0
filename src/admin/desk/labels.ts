import type { Genre } from '../../lib/rating.ts';

export const GENRE_LABELS: Record<Genre, string> = {
  report: 'Report',
  opinion: 'Opinion',
  roundup: 'Round-up',
  promo: 'Advertisement',
  business: 'Business',
  offtopic: 'Off-topic',
};

export function splitAtCommas(typed: string): string[] {
  return typed.split(',').filter((word) => word.trim());
}
