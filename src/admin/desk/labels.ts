import type { PrimarySource } from '../../contract/desk.ts';
import type { Genre } from '../../lib/rating.ts';

export const GENRE_LABELS: Record<Genre, string> = {
  report: 'Report',
  opinion: 'Opinion',
  roundup: 'Round-up',
  promo: 'Advertisement',
  business: 'Business',
  offtopic: 'Off-topic',
};

export const SOURCE_LABELS: Record<PrimarySource['kind'], string> = {
  vendor: 'the vendor',
  agency: 'an agency',
  researchers: 'the researchers',
};

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function splitAtCommas(typed: string): string[] {
  return typed.split(',').filter((word) => word.trim());
}
