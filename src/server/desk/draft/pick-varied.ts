import type { DeskRow } from '../../../contract/desk.ts';
import { TRADE_TERMS, wordReader } from '../../stories/grouping/terms.ts';
import type { RankedRow } from '../read-rows.ts';

/** What a candidate's importance loses for each picked story that it resembles in this way. */
const PENALTY = { category: 0.6, word: 1.5, cve: 6 };

/** The most important first, but more of what is `taken` or came before gives way to something else. */
export function inVariedOrder(ranked: RankedRow[], taken: DeskRow[]): DeskRow[] {
  const readWords = wordReader();
  const termsOf = ({ title }: DeskRow): Set<string> =>
    new Set(
      readWords(title, true)
        .map(({ term }) => term)
        .filter((term) => !TRADE_TERMS.has(term)),
    );
  const candidates = ranked.map(({ row, importance }) => ({
    row,
    worth: importance,
    terms: termsOf(row),
  }));

  function discount(picked: DeskRow): void {
    const terms = termsOf(picked);
    for (const other of candidates) {
      other.worth -= PENALTY.word * [...other.terms].filter((term) => terms.has(term)).length;
      if (other.row.category === picked.category) other.worth -= PENALTY.category;
      if (other.row.cves.some((id) => picked.cves.includes(id))) other.worth -= PENALTY.cve;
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
