import type { DeskRow } from '../../../contract/desk.ts';
import { TRADE_TERMS, wordReader } from '../../stories/grouping/terms.ts';
import type { RankedRow } from '../read-rows.ts';

/** What a candidate's importance loses for each picked story that it resembles in this way. */
const PENALTY = { category: 0.4, name: 3, cve: 6, listedCve: 1 };

/** A name in more headlines than this, such as Microsoft, is no sign of one subject. */
const MAX_NAME_USES = 6;

/** Headlines about different flaws name these. */
const MESSENGERS = ['cisa', 'kev'];

/** A story with more CVEs than this, such as a patch day, only lists each. */
export const FEW_CVES = 3;

/** The most important first, but more of what is `taken` or came before gives way to something else. */
export function inVariedOrder(ranked: RankedRow[], taken: DeskRow[]): DeskRow[] {
  const namesOf = rareNames([...taken, ...ranked.map(({ row }) => row)]);
  const candidates = ranked.map(({ row, importance }) => ({ row, worth: importance }));

  function discount(picked: DeskRow): void {
    const names = namesOf.get(picked) ?? [];

    for (const other of candidates) {
      const { category, cves, sources } = other.row;
      const isOwnStory = picked.cves.length > FEW_CVES && sources.length > 1;

      if (category === picked.category) other.worth -= PENALTY.category;
      if (namesOf.get(other.row)?.some((name) => names.includes(name))) other.worth -= PENALTY.name;
      if (cves.some((id) => picked.cves.includes(id))) {
        other.worth -= isOwnStory ? PENALTY.listedCve : PENALTY.cve;
      }
    }
    candidates.sort((a, b) => b.worth - a.worth);
  }

  taken.forEach(discount);
  const order: DeskRow[] = [];
  for (let best = candidates.shift(); best; best = candidates.shift()) {
    order.push(best.row);
    discount(best.row);
  }
  return order;
}

/** Those that share no name or CVE id with an earlier one. */
export function withoutRepeats(rows: DeskRow[], all: DeskRow[]): DeskRow[] {
  const namesOf = rareNames(all);
  const seen = new Set<string>();

  return rows.filter((row) => {
    const names = namesOf.get(row)?.filter((name) => !MESSENGERS.includes(name)) ?? [];
    const marks = [...names, ...row.cves];
    if (marks.some((mark) => seen.has(mark))) return false;

    for (const mark of marks) seen.add(mark);
    return true;
  });
}

/** The words of each headline that the excerpts spell as a name, and that few headlines have. */
function rareNames(rows: DeskRow[]): Map<DeskRow, string[]> {
  const readWords = wordReader();
  const spellings = Map.groupBy(
    rows.flatMap(({ excerpt }) => readWords(excerpt, false)),
    ({ term }) => term,
  );
  const isName = (term: string): boolean =>
    !TRADE_TERMS.has(term) &&
    !/^[\d.,]+$/.test(term) &&
    spellings.get(term)?.some(({ spelling }) => spelling === 'name') === true &&
    !spellings.get(term)?.some(({ spelling }) => spelling === 'lower');

  const names = rows.map((row) => {
    const terms = new Set(readWords(row.title, true).map(({ term }) => term));
    return { row, terms: [...terms].filter(isName) };
  });
  const uses = Map.groupBy(
    names.flatMap(({ terms }) => terms),
    (term) => term,
  );
  const isRare = (term: string): boolean => (uses.get(term)?.length ?? 0) <= MAX_NAME_USES;
  return new Map(names.map(({ row, terms }) => [row, terms.filter(isRare)]));
}
