import { KB, MB } from '../../../lib/bytes.ts';
import { HttpError, invalid } from './errors.ts';
import type { RequestContext } from './router.ts';

// The guard may look into a body for a CSRF token before the route reads it.
const bodies = new WeakMap<Request, Buffer>();

/** The request's bytes. Reading stops at the limit, whatever Content-Length claims. */
export async function readBody(c: RequestContext, maxBytes: number): Promise<Buffer> {
  const request = c.req.raw;
  const body = bodies.get(request) ?? (await readStream(request, maxBytes));
  if (body.length > maxBytes) throw tooLarge(maxBytes);

  bodies.set(request, body);
  return body;
}

async function readStream(request: Request, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers.get('Content-Length')) > maxBytes) throw tooLarge(maxBytes);

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;

  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw invalid('The request ended before its body did.');
    });
    if (done) break;

    size += value.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

function tooLarge(maxBytes: number): HttpError {
  const limit = maxBytes >= MB ? `${maxBytes / MB} MB` : `${maxBytes / KB} KB`;
  return new HttpError(413, 'BODY_TOO_LARGE', `The request body is larger than ${limit}.`);
}
