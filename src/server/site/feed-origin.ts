// A feed reader knows an item by its id, which begins with the site's address. The first public
// address therefore stays in the ids when the site moves.
import type { Services } from '../platform/services.ts';

type Site = Pick<Services, 'db' | 'settings'>;

const ON_THIS_MACHINE = /^https?:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:|$)/;

export async function feedOriginOf({ db, settings }: Site): Promise<string> {
  const first = await db.selectFrom('feedOrigin').select('url').executeTakeFirst();
  return first?.url ?? settings.site.url;
}

export async function pinFeedOrigin({ db, settings: { site } }: Site): Promise<void> {
  if (ON_THIS_MACHINE.test(site.url)) return;
  // Not even a write that changes nothing, which a full disk would refuse.
  if (await db.selectFrom('feedOrigin').select('url').executeTakeFirst()) return;

  await db
    .insertInto('feedOrigin')
    .values({ url: site.url })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
