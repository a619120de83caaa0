// Reports that are tied by addresses. Both functions take and give positions in the list of reports.
import { addressKey } from '../../../lib/urls.ts';
import type { Comparable } from './likeness.ts';
import { outletOf } from './vectors.ts';

type Tied = (position: number) => Set<number>;

/** An outlet that links to a page from more articles than this has it in its template. */
const MAX_CITATIONS_PER_OUTLET = 2;

/** The same article, in several feeds or saved. Some feeds give all their reports one address. */
export function sameArticles(reports: Comparable[]): Tied {
  const keys = reports.map(({ link }) => link && addressKey(link));
  const byAddress = Map.groupBy(reports.keys(), (position) => keys[position]);

  for (const [key, positions] of byAddress) {
    const feeds = new Set(positions.map((position) => reports[position]?.feedId));
    if (!key || feeds.size < positions.length) byAddress.delete(key);
  }
  return (position) => new Set(byAddress.get(keys[position]));
}

/** The reports that link to the same page. A report counts as linking to itself. */
export function sharedSources(reports: Comparable[]): Tied {
  const addresses = reports.map(({ link, citations = [] }) => [
    ...new Set(link ? [addressKey(link), ...citations] : citations),
  ]);
  const uses = reports.flatMap((report, position) =>
    (addresses[position] ?? []).map((address) => ({ address, position, report })),
  );
  const byAddress = Map.groupBy(uses, ({ address }) => address);

  for (const [address, citing] of byAddress) {
    const byOutlet = Map.groupBy(citing, ({ report }) => outletOf(report));
    const isTemplate = byOutlet.values().some(({ length }) => length > MAX_CITATIONS_PER_OUTLET);
    if (isTemplate || byOutlet.size < 2) byAddress.delete(address);
  }
  return (own) =>
    new Set(
      addresses[own]
        ?.flatMap((address) => byAddress.get(address) ?? [])
        .map(({ position }) => position),
    );
}
