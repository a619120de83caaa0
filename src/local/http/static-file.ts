import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';

type Encoding = 'br' | 'gzip' | 'identity';

/** An answer that is ready to be written. */
interface Prepared {
  body: Buffer;
  etag: string;
  headers: Record<string, string>;
}

const ENCODERS: Record<Encoding, (bytes: Buffer) => Promise<Buffer>> = {
  // The highest quality would keep the first reader of a large script waiting for a second.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes) => promisify(gzip)(bytes, { level: 9 }),
  identity: async (bytes) => bytes,
};

const MAX_KEPT_BYTES = 48 * 1024 * 1024;

/** Bounds the memory of one site's prepared answers. When it is full, it starts afresh. */
export class AnswerCache {
  private readonly forgetters: (() => void)[] = [];
  private bytes = 0;

  note(bytes: number, forget: () => void): void {
    if (this.bytes + bytes > MAX_KEPT_BYTES) {
      for (const forgetOther of this.forgetters.splice(0)) forgetOther();
      this.bytes = 0;
    }
    this.bytes += bytes;
    this.forgetters.push(forget);
  }
}

/** A file of the built site. It is read and compressed once, when it is first asked for. */
export class StaticFile {
  private readonly prepared = new Map<Encoding, Promise<Prepared>>();
  private readonly type: string;
  private readonly isCompressible: boolean;

  constructor(
    private readonly path: string,
    private readonly cache: AnswerCache,
    private readonly headers: Record<string, string>,
    private readonly status = 200,
  ) {
    this.type = getMimeType(path) ?? 'application/octet-stream';
    this.isCompressible = /^text\/|json|xml/.test(this.type);
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    const accepted = this.isCompressible ? request.headers['accept-encoding'] : undefined;
    const encoding = chooseEncoding(accepted ?? '');

    (this.prepared.get(encoding) ?? this.prepare(encoding)).then(
      ({ body, etag, headers }) => {
        const isCurrent = this.status === 200 && request.headers['if-none-match']?.includes(etag);
        response
          .writeHead(isCurrent ? 304 : this.status, headers)
          .end(isCurrent ? undefined : body);
      },
      (error: unknown) => {
        console.error(`${this.path} could not be read:`, error);
        this.prepared.delete(encoding);
        response.writeHead(500, SECURITY_HEADERS).end();
      },
    );
  }

  private prepare(encoding: Encoding): Promise<Prepared> {
    const prepared = readFile(this.path).then(async (bytes): Promise<Prepared> => {
      const body = await ENCODERS[encoding](bytes);
      const etag = `"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
      this.cache.note(body.length, () => this.prepared.delete(encoding));

      const headers = {
        ...SECURITY_HEADERS,
        'Content-Type': this.type,
        ...this.headers,
        ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
        'Content-Length': String(body.length),
        ETag: etag,
        Vary: 'Accept-Encoding',
      };
      return { body, etag, headers };
    });

    this.prepared.set(encoding, prepared);
    return prepared;
  }
}

function chooseEncoding(accepted: string): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(accepted) ? 'gzip' : 'identity';
}
