import type { Segment } from '../../contract/search.ts';
import type { Mark } from './marks.ts';

const PASSAGE_LENGTH = 240;
const LEAD_IN = 70;
const MAX_WINDOWS = 50;
/** Any white space but a single blank. */
const LONG_SPACE = /\s{2,}|[^\S ]/g;

/** The text from `from` to `to`, divided at the marks. */
export function segmentsOf(text: string, marks: Mark[], from = 0, to = text.length): Segment[] {
  const segments: Segment[] = [];
  let done = from;

  for (const mark of marks) {
    const start = Math.max(done, mark.start);
    const end = Math.min(to, mark.end);
    if (end <= start) continue;

    if (start > done) segments.push(segment(text.slice(done, start), false));
    segments.push(segment(text.slice(start, end), true));
    done = end;
  }
  if (to > done) segments.push(segment(text.slice(done, to), false));
  return segments;
}

function segment(text: string, match: boolean): Segment {
  return { text: text.replace(LONG_SPACE, ' ').toWellFormed(), match };
}

/** A few lines of the text, from where the most clauses stand close together. */
export function passageOf(text: string, marks: Mark[]): Segment[] {
  const { start = 0, end = 0 } = bestMark(marks) ?? {};

  const earliest = end <= PASSAGE_LENGTH - LEAD_IN ? 0 : Math.max(0, start - LEAD_IN);
  const from = earliest && earliest + text.slice(earliest, start).search(/(?<=\s)\S|$/);
  const latest = Math.max(from + PASSAGE_LENGTH, Math.min(end, start + PASSAGE_LENGTH));
  const to = Math.min(text.length, latest + text.slice(latest, latest + 20).search(/\s|$/));

  const segments = segmentsOf(text, marks, from, to);
  if (from > 0) segments.unshift({ text: '… ', match: false });
  if (to < text.length) segments.push({ text: ' …', match: false });
  return segments;
}

function bestMark(marks: Mark[]): Mark | undefined {
  if (marks.every(({ clause }) => clause === marks[0]?.clause)) return marks[0];

  const clausesFrom = marks.slice(0, MAX_WINDOWS).map(({ start }, index) => {
    const near = marks.slice(index).filter(({ end }) => end - start <= PASSAGE_LENGTH - LEAD_IN);
    return new Set(near.map(({ clause }) => clause)).size;
  });
  return marks[clausesFrom.indexOf(Math.max(...clausesFrom))];
}
