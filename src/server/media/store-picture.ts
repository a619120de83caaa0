import { mediaPath, type Picture } from '../../lib/media.ts';
import type { Services } from '../platform/services.ts';
import { identifyPicture } from './identify.ts';
import { withoutMetadata } from './metadata.ts';

/** Storing the same bytes again gives the same address. */
export async function storePicture(
  { db, files, now }: Services,
  given: Uint8Array,
): Promise<Picture> {
  const bytes = withoutMetadata(given, identifyPicture(given).format);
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
