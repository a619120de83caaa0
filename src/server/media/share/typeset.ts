import type { Font } from 'fontkitten';
import { foldWhitespace } from '../../../lib/text.ts';

export interface Box {
  width: number;
  /** To choose from, largest first, each with the number of lines that fit. */
  sizes: [size: number, lines: number][];
}

export interface SetText {
  size: number;
  lines: string[];
}

const graphemes = new Intl.Segmenter();

/** Without emoji and other signs that the font lacks. Empty if it lacks a letter or a digit. */
export function drawable(font: Font, text: string): string {
  const characters = [...foldWhitespace(text).normalize('NFC')];
  const has = (character: string): boolean =>
    !/\p{C}/u.test(character) && font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

  // A look-alike, such as a plain hyphen for one that doesn't break, is better than a gap.
  const written = characters.map((character) =>
    has(character) ? character : character.normalize('NFKC').replace(/\p{Pd}/u, '-'),
  );
  const all = [...written.join('')];
  if (all.some((character) => !has(character) && /[\p{L}\p{N}]/u.test(character))) return '';
  return foldWhitespace(all.filter(has).join(''));
}

/** At the largest size that holds all of the text, or else at the smallest and cut short. */
export function typeset(font: Font, text: string, { width, sizes }: Box): SetText {
  let set: SetText = { size: 0, lines: [] };

  for (const [size, maxLines] of sizes) {
    const room = width / size;
    const lines = wrap(font, text, room);
    if (lines.length <= maxLines) return { size, lines: balanced(font, text, room, lines) };

    const [last = ''] = wrap(font, lines[maxLines - 1] ?? '', room - widthOf(font, '…'));
    set = { size, lines: [...lines.slice(0, maxLines - 1), `${last.replace(/[.,:;]$/, '')}…`] };
  }
  return set;
}

/** In ems. */
export function widthOf(font: Font, text: string): number {
  const units = font.glyphsForString(text).reduce((sum, glyph) => sum + glyph.advanceWidth, 0);
  return units / font.unitsPerEm;
}

function wrap(font: Font, text: string, room: number): string[] {
  const lines: string[] = [];
  let line = '';

  for (const word of text.split(/(?= )/)) {
    const isTooLong = widthOf(font, word.trim()) > room;
    const pieces = isTooLong ? [...graphemes.segment(word)].map(({ segment }) => segment) : [word];

    for (const piece of pieces) {
      if (widthOf(font, line + piece) <= room) line += piece;
      else {
        lines.push(line.trimEnd());
        line = piece.trimStart();
      }
    }
  }
  return [...lines, line];
}

/** The narrowest setting with as many lines, so that no word is left alone on the last. */
function balanced(font: Font, text: string, room: number, lines: string[]): string[] {
  const narrower = room * 0.95;
  const longestWord = Math.max(...text.split(' ').map((word) => widthOf(font, word)));
  if (lines.length === 1 || longestWord > narrower) return lines;

  const tighter = wrap(font, text, narrower);
  return tighter.length > lines.length ? lines : balanced(font, text, narrower, tighter);
}
