let graphemes: Intl.Segmenter | undefined;

/** The first `maxLength` characters as a reader counts them, plus `ending` if any were cut. */
export function truncate(text: string, maxLength: number, ending = '…'): string {
  if (text.length <= maxLength) return text;

  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  let count = 0;
  for (const { index } of graphemes.segment(text)) {
    if (count++ === maxLength) return text.slice(0, index).trimEnd() + ending;
  }
  return text;
}

export function foldWhitespace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

const LETTERS_WITHOUT_BASE: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Lower case without accents: `Straße` becomes `strasse`. */
export function foldAccents(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => LETTERS_WITHOUT_BASE[letter] ?? letter);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `1 story`, `2 stories`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** A probability as a percentage that is never rounded to impossible or certain. */
export function formatProbability(probability: number): string {
  if (probability < 0.001) return '<0.1%';
  return probability > 0.999 ? '>99.9%' : `${(probability * 100).toFixed(1)}%`;
}

/** A pattern that matches just this text, in JavaScript and in Postgres. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
