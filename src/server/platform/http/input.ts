import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import { KB, MB } from '../../../lib/bytes.ts';
import { MAX_ID } from '../../../lib/fields.ts';
import { HttpError, invalid } from './errors.ts';
import type { RequestContext } from './router.ts';

const MAX_NESTING = 32;

/** The request's bytes. They can be read again: the guard may look for a CSRF token first. */
export async function readBody(c: RequestContext, maxSize: number): Promise<Buffer> {
  const limit = maxSize >= MB ? `${maxSize / MB} MB` : `${maxSize / KB} KB`;
  const onError = (): never => {
    throw new HttpError(413, 'BODY_TOO_LARGE', `The request body is larger than ${limit}.`);
  };

  try {
    await bodyLimit({ maxSize, onError })(c, async () => {});
    return Buffer.from(await c.req.raw.clone().arrayBuffer());
  } catch (error) {
    throw error instanceof HttpError ? error : invalid('The request ended before its body did.');
  }
}

/** The JSON body, checked by `schema`. An empty body counts as `{}`. */
export async function readJson<T>(
  c: RequestContext,
  schema: z.ZodType<T>,
  maxBytes: number,
): Promise<T> {
  const body = await readBody(c, maxBytes);
  return parseInput(schema, body.length === 0 ? {} : parseJson(body));
}

/** The query string, checked by `schema`. An empty parameter counts as absent. */
export function readQuery<T>(c: RequestContext, schema: z.ZodType<T>): T {
  const given = Object.entries(c.req.query()).filter(([, value]) => value !== '');
  return parseInput(schema, Object.fromEntries(given));
}

export function readId(c: RequestContext, name: string): number {
  const text = c.req.param(name) ?? '';
  if (!/^[1-9]\d{0,9}$/.test(text) || Number(text) > MAX_ID) {
    throw invalid(`${name}: must be a whole number from 1 to ${MAX_ID}.`);
  }
  return Number(text);
}

function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  refuseUnstorable(input, []);

  const parsed = schema.safeParse(input);
  if (parsed.success) {
    // A schema may have unpacked more text.
    refuseUnstorable(parsed.data, []);
    return parsed.data;
  }

  const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => at(path, message));
  throw invalid(`${problems.join('; ')}.`);
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'it is not UTF-8';
    throw new HttpError(400, 'INVALID_JSON', `The request body is not valid JSON: ${cause}.`);
  }
}

/** Postgres can store neither NUL nor half of a surrogate pair. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (path.length > MAX_NESTING) throw invalid(`The input is nested deeper than ${MAX_NESTING}.`);

  if (typeof value === 'string') {
    if (value.includes('\0')) throw invalid(at(path, 'must not contain a NUL character.'));
    if (!value.isWellFormed()) throw invalid(at(path, 'contains a broken Unicode character.'));
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) refuseUnstorable(child, [...path, key]);
  }
}

function at(path: PropertyKey[], message: string): string {
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
}
