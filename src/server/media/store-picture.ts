import { mediaPath, type Picture } from '../../lib/media.ts';
import type { Services } from '../platform/services.ts';
import { identifyPicture } from './identify.ts';
import { withoutMetadata } from './metadata.ts';

/** Storing the same bytes again gives the same address. */
export async function storePicture(
  { db, files, now }: Services,
  given: Uint8Array,
): Promise<Picture> {
  const bytes = await asPublished(given);
  const { name, width, height } = identifyPicture(bytes);
  const neededAt = now();

  // The row's lock keeps the pruning from removing the file that is being written.
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('pictures')
      .values({ name, neededAt })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ neededAt }))
      .execute();
    await files.write(name, bytes);
  });

  return { url: mediaPath(name), width, height };
}

/** Upright, and without metadata. */
async function asPublished(given: Uint8Array): Promise<Uint8Array> {
  const file = identifyPicture(given);
  const { bytes, orientation } = withoutMetadata(given, file.format);
  if (orientation <= 1) return bytes;

  const { turnUpright } = await import('./upright.ts');
  const turned = turnUpright(bytes, file, orientation);
  return withoutMetadata(turned, identifyPicture(turned).format).bytes;
}
