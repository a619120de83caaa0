import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { errorCode } from '../../../lib/errors.ts';
import { FetchError, tooLarge } from './fetch-error.ts';

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

const GZIP_HEADER_BYTES = 10;

/** Gzip is judged by its signature: servers send it unannounced, twice over, or only claim to. */
export async function decompress(
  body: Buffer,
  encoding: string | null,
  maxBytes: number,
): Promise<Buffer> {
  const decode = async (bytes: Buffer, decoder: Decoder | undefined): Promise<Buffer> =>
    decoder && bytes.length > 0 ? decoder(bytes, { maxOutputLength: maxBytes }) : bytes;

  try {
    const once = await decode(body, gzipDecoder(body) ?? announcedDecoder(body, encoding));
    return await decode(once, gzipDecoder(once));
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    throw new FetchError('encoding', 'The compressed answer is damaged or cut off.', error);
  }
}

function gzipDecoder(body: Buffer): Decoder | undefined {
  return body[0] === 0x1f && body[1] === 0x8b ? gunzip : undefined;
}

/** Caches append a comment to what is already compressed, which zlib takes for a second part. */
const gunzip: Decoder = (body, options) =>
  promisify(zlib.gunzip)(body, options).catch((error: Error) => {
    const hasPlainHeader = body[3] === 0;
    if (error.message !== 'incorrect header check' || !hasPlainHeader) throw error;
    return promisify(zlib.inflateRaw)(body.subarray(GZIP_HEADER_BYTES), options);
  });

function announcedDecoder(body: Buffer, encoding: string | null): Decoder | undefined {
  switch (encoding?.toLowerCase()) {
    case 'br':
      return promisify(zlib.brotliDecompress);
    case 'zstd':
      return promisify(zlib.zstdDecompress);
    case 'deflate':
      // Some servers leave out the zlib header that the standard asks for.
      return promisify((body[0] ?? 0) % 16 === 8 ? zlib.inflate : zlib.inflateRaw);
    default:
      return undefined;
  }
}
