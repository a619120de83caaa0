import type { Services } from '../../server/platform/services.ts';
import { readSiteState } from '../../server/site/rebuilds.ts';

/** Tells when readers will see what a command has changed. */
export async function rebuildNote({ db, site }: Services): Promise<string> {
  if (!site.rebuild) return 'The site is rebuilt when it next starts or runs its scheduled work.';

  const { failure } = await readSiteState(db);
  return failure ?? 'The site is being rebuilt.';
}
