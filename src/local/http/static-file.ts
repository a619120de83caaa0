import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { MB } from '../../lib/bytes.ts';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';

export interface StaticFile {
  path: string;
  headers: Record<string, string>;
  status?: 404;
}

/** An answer that is ready to be written. */
interface Prepared {
  body: Buffer;
  etag: string;
  /** Names and values in turn, which Node writes fastest. */
  headers: string[];
}

const ENCODERS: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  // The highest quality would keep the first reader of a large script waiting for a second.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/** The smallest first. Browsers list them the other way round. */
const ENCODINGS = Object.keys(ENCODERS);

/** By Accept-Encoding, of which browsers send very few spellings. */
const encodings = new LRUCache<string, string>({
  max: 100,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(
      ENCODINGS,
    );
    return ENCODINGS.find((name) => accepted.includes(name)) ?? 'identity';
  },
});

/** A path names its build, so what is kept never goes stale. */
const answers = new LRUCache<string, Prepared, { file: StaticFile; encoding: string }>({
  maxSize: 48 * MB,
  sizeCalculation: ({ body }) => body.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => prepare(context.file, context.encoding),
});

/** A file is read and compressed once, when it is first asked for. */
export function sendFile(
  file: StaticFile,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const encoding = encodings.memo(request.headers['accept-encoding'] ?? '');
  const key = `${encoding} ${file.path}`;

  function send({ body, etag, headers }: Prepared): void {
    const isCurrent = !file.status && request.headers['if-none-match']?.includes(etag);
    if (isCurrent) response.writeHead(304, headers).end();
    else response.writeHead(file.status ?? 200, headers).end(body);
  }

  const kept = answers.get(key);
  if (kept) {
    send(kept);
    return;
  }

  answers.forceFetch(key, { context: { file, encoding } }).then(send, (error: unknown) => {
    console.error(`${file.path} could not be read:`, error);
    response.writeHead(500, SECURITY_HEADERS).end();
  });
}

async function prepare(file: StaticFile, encoding: string): Promise<Prepared> {
  const type = getMimeType(file.path) ?? 'application/octet-stream';
  const encode = /^text\/|json|xml/.test(type) ? ENCODERS[encoding] : undefined;

  const bytes = await readFile(file.path);
  const body = encode ? await encode(bytes) : bytes;

  const etag = `"${hash('sha256', body, 'base64url').slice(0, 22)}"`;
  const headers = {
    ...SECURITY_HEADERS,
    'Content-Type': type,
    ...file.headers,
    ...(encode && { 'Content-Encoding': encoding }),
    'Content-Length': String(body.length),
    ETag: etag,
    Vary: 'Accept-Encoding',
  };
  return { body, etag, headers: Object.entries(headers).flat() };
}
