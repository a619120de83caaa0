// Only a link's hash is stored, so neither the database nor a backup gives the link away.
import { hash, randomBytes } from 'node:crypto';
import type { PreviewLink } from '../../contract/preview-links.ts';
import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';

const TOKEN_BYTES = 24;
const TOKEN = new RegExp(`^[0-9a-f]{${2 * TOKEN_BYTES}}$`);

export async function createPreviewLink(
  { db, now, settings }: Services,
  { days, ...link }: { newsletterId: number; createdBy: number; days: number },
): Promise<PreviewLink & { url: string }> {
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const createdAt = now();
  const times = { createdAt, expiresAt: after(createdAt, days * DAY) };

  await db.deleteFrom('previewLinks').where('expiresAt', '<=', createdAt).execute();
  await db
    .insertInto('previewLinks')
    .values({ tokenHash: hash('sha256', token), ...link, ...times })
    .execute();
  return { url: `${settings.site.url}/preview/${token}`, ...toLink(times) };
}

export async function listPreviewLinks(
  services: Services,
  newsletterId: number,
): Promise<PreviewLink[]> {
  const rows = await openLinks(services)
    .where('newsletterId', '=', newsletterId)
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map(toLink);
}

export async function revokePreviewLinks(
  { db }: Pick<Services, 'db'>,
  newsletterId: number,
): Promise<void> {
  await db.deleteFrom('previewLinks').where('newsletterId', '=', newsletterId).execute();
}

/** The id of the issue that a link still shows. */
export async function findPreviewed(
  services: Services,
  token: string,
): Promise<number | undefined> {
  if (!TOKEN.test(token)) return undefined;

  const link = await openLinks(services)
    .where('tokenHash', '=', hash('sha256', token))
    .executeTakeFirst();
  return link?.newsletterId;
}

function openLinks({ db, now }: Services) {
  return db.selectFrom('previewLinks').selectAll().where('expiresAt', '>', now());
}

function toLink({ createdAt, expiresAt }: Record<keyof PreviewLink, Date>): PreviewLink {
  return { createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}
