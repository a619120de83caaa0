import { createHmac } from 'node:crypto';
import { MB } from '../../lib/bytes.ts';
import { MINUTE } from '../../lib/dates.ts';
import { readBody } from '../platform/http/input.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { safeEqual } from './secrets.ts';

const LIFETIME = 30 * MINUTE;

/** Netlify's own limit. A route's smaller limit still applies afterwards. */
const LARGEST_BODY = 6 * MB;

export function issueCsrfToken(key: string, now: Date): string {
  return sign(key, now.getTime() + LIFETIME);
}

export function isValidCsrfToken(token: string, key: string, now: Date): boolean {
  const expiry = Number.parseInt(token, 10);
  return expiry > now.getTime() && safeEqual(token, sign(key, expiry));
}

/** The token of a request: from the header, the JSON body or a form field. */
export async function presentedCsrfToken(c: RequestContext): Promise<string | undefined> {
  const header = c.req.header('X-CSRF-Token');
  if (header) return header;

  const type = c.req.header('Content-Type') ?? '';
  const bytes = new Uint8Array(await readBody(c, LARGEST_BODY));
  const body = new Response(bytes, { headers: { 'Content-Type': type } });

  try {
    const token: unknown = type.includes('form')
      ? (await body.formData()).get('_csrf')
      : (await body.json())?._csrf;
    return typeof token === 'string' ? token : undefined;
  } catch {
    // A body that can't be read holds no token.
    return undefined;
  }
}

function sign(key: string, expiry: number): string {
  return `${expiry}.${createHmac('sha256', key).update(String(expiry)).digest('base64url')}`;
}
