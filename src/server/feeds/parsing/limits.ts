import { FeedError } from '../feed-error.ts';

// Bytes alone don't bound the work: a few megabytes can hold millions of empty elements.
export const MAX_NESTING = 256;
export const MAX_TAGS = 500_000;
export const MAX_ATTRIBUTES = 200_000;
export const MAX_TAG_NAMES = 1000;
export const MAX_JSON_OBJECTS = 100_000;

/** Of one description, markup included. */
export const MAX_TEXT_LENGTH = 500_000;

/** A feed lists its newest items first or last, so of a longer one only the two ends are read. */
export const ITEMS_READ_AT_EACH_END = 1500;

export function atBothEnds<Item>(items: Item[]): Item[] {
  const surplus = Math.max(0, items.length - 2 * ITEMS_READ_AT_EACH_END);
  return items.toSpliced(ITEMS_READ_AT_EACH_END, surplus);
}

export function tooComplex(reason: string): FeedError {
  return new FeedError(`The document ${reason}, and was not read.`);
}

export function tooMany(things: string, limit: number): FeedError {
  return tooComplex(`has more than ${limit.toLocaleString('en')} ${things}`);
}

/** Stops counting at the limit, so that a refusal costs next to nothing. */
export function hasMoreThan(limit: number, mark: string | RegExp, text: string): boolean {
  return text.split(mark, limit + 2).length > limit + 1;
}
