import { foldWhitespace, truncate } from '../../lib/text.ts';

const MAX_LENGTH = 280;

/** Shorter than this, whole sentences say too little, and a cut-off one is the better excerpt. */
const MIN_LENGTH = 80;

/** What is left where a feed has stripped a link's tags. */
const STRAY_SPACE = / (?=[,.]( |$))/g;

const CUT_OFF = /\s*(\[(…|\.{3})\]|…|\.{3})\s*((read|continue) (more|reading)\W*)?$/i;

/** A full stop after an initial or a short title (`U.S.`, `Inc.`) ends no sentence. */
const SENTENCE_END =
  /(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|Inc|Corp|Co|Ltd|St|Sen|Rep|Gov|No|vs|Jan|Feb|Aug|Sept|Oct|Nov|Dec))[.!?]["'”’)]?(?= ["“]?[\p{Lu}\d]|$)|[。！？]/gu;

/** The short opening of a third party's text that may be published: whole sentences if possible. */
export function excerptOf(content: string): string {
  const folded = foldWhitespace(content.slice(0, 4 * MAX_LENGTH)).replace(STRAY_SPACE, '');
  const text = folded.replace(CUT_OFF, '');
  if (text === folded && text.length <= MAX_LENGTH && /[.!?]["'”’)]?$/.test(text)) return text;

  const ends = [...text.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
  const end = ends.findLast((index) => index <= MAX_LENGTH) ?? 0;
  if (end >= MIN_LENGTH || end === text.length) return text.slice(0, end);
  if (text.length <= MAX_LENGTH) return text === folded ? text : `${text}…`;

  const lastSpace = text.lastIndexOf(' ', MAX_LENGTH - 1);
  if (lastSpace < MIN_LENGTH) return truncate(text, MAX_LENGTH - 1);
  return `${text.slice(0, lastSpace).replace(/[,;:]$/, '')}…`;
}
