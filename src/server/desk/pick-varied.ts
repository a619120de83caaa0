import type { DeskRow } from '../../contract/desk.ts';
import { TRADE_TERMS, wordReader } from '../stories/grouping/terms.ts';
import type { RankedRow } from './read-rows.ts';

/** What a candidate's importance loses for each picked story that it resembles in this way. */
const PENALTY = { category: 0.6, word: 1.5, cve: 6 };

/** Picks the most important stories, but passes over more of the same for something else. */
export function pickVaried(ranked: RankedRow[], count: number): DeskRow[] {
  const readWords = wordReader();
  const candidates = ranked.map(({ row, importance }) => {
    const terms = readWords(row.title, true).map(({ term }) => term);
    return {
      row,
      worth: importance,
      terms: new Set(terms.filter((term) => !TRADE_TERMS.has(term))),
    };
  });

  const picked = new Set<DeskRow>();
  while (picked.size < count) {
    const best = candidates.sort((a, b) => b.worth - a.worth).shift();
    if (!best) break;
    picked.add(best.row);

    for (const other of candidates) {
      const sharedWords = [...other.terms].filter((term) => best.terms.has(term)).length;
      other.worth -= PENALTY.word * sharedWords;
      if (other.row.category === best.row.category) other.worth -= PENALTY.category;
      if (other.row.cves.some((id) => best.row.cves.includes(id))) other.worth -= PENALTY.cve;
    }
  }
  return ranked.map(({ row }) => row).filter((row) => picked.has(row));
}
