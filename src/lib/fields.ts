import * as z from 'zod';
import { parseMediaPath } from './media.ts';
import { unwrapLink } from './unwrap-link.ts';
import { isWebUrl } from './urls.ts';

// Zod would otherwise try `new Function`, which the pages' CSP reports as a violation.
if ('document' in globalThis) z.config({ jitless: true });

export const MAX_ID = 2 ** 31 - 1;

export function wholeNumber(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).int(error).min(min, error).max(max, error);
}

export const id = wholeNumber(1, MAX_ID);

export function text(maxLength: number): z.ZodString {
  return z.string('must be text').max(maxLength, `must have at most ${maxLength} characters`);
}

export function requiredText(maxLength: number): z.ZodString {
  return text(maxLength).trim().min(1, 'must not be empty');
}

export const webUrl = text(2048)
  .trim()
  .refine(isWebUrl, 'must be a full http(s) address')
  .overwrite(unwrapLink);

/** One of our own pictures, or empty. */
export const pictureAddress = text(100).refine(
  (path) => !path || parseMediaPath(path),
  'must be the /media address of an uploaded picture',
);

/** `YYYY-MM-DD`. A full timestamp gives the day that it spells, whatever its zone. */
export const calendarDate = z
  .string('must be a date (YYYY-MM-DD)')
  .transform((value) => value.replace(/T\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?$/, ''))
  .pipe(
    z.iso
      .date({ error: 'must be a real date (YYYY-MM-DD)', abort: true })
      .refine((day) => day >= '1970' && day < '2200', 'must be between 1970 and 2199'),
  );

export const instant = z.iso
  .datetime({ offset: true, abort: true, error: 'must be a time such as 2025-06-09T08:00:00Z' })
  .refine((time) => time >= '1970' && time < '2200', 'must be between 1970 and 2199');

/** A query parameter that holds a whole number. */
export function queryNumber(min: number, max?: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} ${max === undefined ? 'up' : `to ${max}`}`;
  return z
    .string()
    .regex(/^\d{1,15}$/, error)
    .transform(Number)
    .pipe(
      z
        .number()
        .min(min, error)
        .max(max ?? Number.MAX_SAFE_INTEGER, error),
    );
}
