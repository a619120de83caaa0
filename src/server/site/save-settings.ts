import { isDeepStrictEqual } from 'node:util';
import { MAX_LINKS, type SiteChange } from '../../contract/site-settings.ts';
import type { PublishedPage } from '../../document/page.ts';
import type { SiteSettings } from '../../document/site.ts';
import { formServiceOf } from '../../document/subscribing.ts';
import { parseMediaPath } from '../../lib/media.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { readSaved, siteWith } from './identity.ts';
import { LINK_LISTS, mergeLinks, withoutLinksTo } from './own-links.ts';
import { noteSiteChange, requestRebuild } from './rebuilds.ts';

/** Returns the names of the settings that readers will see changed. Without any, nothing is built. */
export async function saveSettings(
  services: Services,
  { basedOn, ...update }: SiteChange,
): Promise<string[]> {
  const changed = await services.db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, 'site settings');
    const before = await readSaved(trx);
    if (update.logo && update.logo !== before.logo) await refuseMissing(trx, update.logo);

    for (const name of LINK_LISTS) {
      const [base, mine] = [basedOn?.[name], update[name]];
      if (!base || !mine) continue;

      update[name] = mergeLinks(base, mine, siteWith(services.settings, before)[name]);
      if (update[name].length > MAX_LINKS[name]) {
        const message = `With the links that were added elsewhere meanwhile, there would be more than ${MAX_LINKS[name]}. Remove one of yours.`;
        throw new HttpError(409, 'TOO_MANY_LINKS', message);
      }
    }

    const kept = Object.entries({ ...before, ...update }).filter(([, value]) => value !== null);
    const after: Partial<SiteSettings> = Object.fromEntries(kept);
    const [was, is] = [siteWith(services.settings, before), siteWith(services.settings, after)];
    if (formServiceOf(is.subscribeFormUrl) === 'listmonk' && !is.subscribeFormList) {
      throw invalid('subscribeFormList: listmonk’s form needs the UUID of a list.');
    }

    const saved = JSON.stringify(after);
    await trx
      .insertInto('siteSettings')
      .values({ saved })
      .onConflict((conflict) => conflict.column('singleton').doUpdateSet({ saved }))
      .execute();

    const names = (Object.keys(update) as (keyof SiteSettings)[]).filter(
      (name) => !isDeepStrictEqual(was[name], is[name]),
    );
    if (names.length > 0) await noteSiteChange(trx);
    return names;
  });

  if (changed.length > 0) {
    await services.purgeCache(['news']);
    await requestRebuild(services);
  }
  return changed;
}

/** In the transaction that deletes the page. */
export async function removeLinksTo(
  trx: Database,
  page: PublishedPage,
  live: PublishedPage[],
): Promise<void> {
  await lockUntilCommit(trx, 'site settings');
  const saved = JSON.stringify(withoutLinksTo(await readSaved(trx), [page], live));
  await trx.updateTable('siteSettings').set({ saved }).execute();
}

async function refuseMissing(trx: Database, logo: string): Promise<void> {
  const picture = await trx
    .selectFrom('pictures')
    .select('name')
    .where('name', '=', parseMediaPath(logo)?.name ?? '')
    .executeTakeFirst();
  if (!picture) throw invalid('logo: no picture has that address.');
}
