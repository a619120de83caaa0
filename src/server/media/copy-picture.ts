import { MAX_PICTURE_BYTES, mediaPath, PICTURE_TYPES } from '../../lib/media.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError } from '../platform/http/errors.ts';
import { FetchError, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { mediaHash } from './identify.ts';
import { storePicture } from './store-picture.ts';

const TIMEOUT_MS = 8000;

/** Without WebP, which Outlook doesn't show, and which a CDN sends to whoever asks for it. */
const ACCEPT = `${PICTURE_TYPES.png},${PICTURE_TYPES.jpg},${PICTURE_TYPES.gif},*/*;q=0.5`;

/** Its copy's address here, or why there is none. */
export interface Attempt {
  path: string | null;
  failure: string | null;
  triedAt: Date;
}

/** The last attempt for each of these addresses that has had one. */
export async function findAttempts(db: Database, urls: string[]): Promise<Map<string, Attempt>> {
  const urlOf = new Map(urls.map((url) => [mediaHash(url), url]));
  const rows = await db
    .selectFrom('pictureSources')
    .selectAll()
    .where('urlHash', '=', anyOf([...urlOf.keys()]))
    .execute();

  return new Map(
    rows.map(({ urlHash, name, failure, triedAt }) => [
      urlOf.get(urlHash) ?? '',
      { path: name && mediaPath(name), failure, triedAt },
    ]),
  );
}

/** Fetches the picture at `url` from the first of its `sources` that has it, and notes the outcome. */
export async function copyPicture(
  services: Services,
  url: string,
  sources: string[],
): Promise<Attempt> {
  const attempt: Attempt = { path: null, failure: null, triedAt: services.now() };

  for (const source of sources) {
    try {
      attempt.path = (await storePicture(services, await download(services, source))).url;
      attempt.failure = null;
      break;
    } catch (error) {
      // A failure of our own store is not the picture's, and stops the whole run.
      if (!(error instanceof FetchError || error instanceof HttpError)) throw error;
      attempt.failure ??= error.message;
    }
  }

  const { path, ...outcome } = attempt;
  const row = { ...outcome, name: path?.replace(mediaPath(''), '') ?? null };
  await services.db
    .insertInto('pictureSources')
    .values({ urlHash: mediaHash(url), ...row })
    .onConflict((conflict) => conflict.column('urlHash').doUpdateSet(row))
    .execute();
  return attempt;
}

async function download(services: Services, url: string): Promise<Buffer> {
  const options = {
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_PICTURE_BYTES,
    headers: { Accept: ACCEPT },
  };
  const { status, body } = await guardedFetch(services, url, options);
  if (status === 200) return body;

  throw new FetchError('connection', `${new URL(url).host} answered with status ${status}.`);
}
