/** Embeddings, overrides and isolates, and the two marks that pull digits to the right. */
const CONTROL = /[\u202a-\u202e\u2066-\u2069\u200f\u061c]/g;
const MARK = /[\u200f\u061c]/;
const RIGHT_TO_LEFT_LETTER = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const NEARBY = 80;

/**
 * Spells out the characters that reorder text, as `‹U+202E›`: a quoted file name must not turn the
 * version number after it around. The brackets mean nothing in HTML, XML, JSON or markdown.
 */
export function revealBidi(text: string): string {
  return text.replace(CONTROL, (control, at: number) => nameAt(text, at) ?? control);
}

/** A title that the portal holds as it was written, for a list or a heading. */
export function shownTitle(title: string): string {
  return revealBidi(title.trim()) || 'Untitled';
}

export function findBidiControls(text: string): { at: number; name: string }[] {
  return [...text.matchAll(CONTROL)].flatMap(({ index: at }) => {
    const name = nameAt(text, at);
    return name ? { at, name } : [];
  });
}

/** Nothing for a mark among Hebrew or Arabic, which need them. */
function nameAt(text: string, at: number): string | undefined {
  const around = text.slice(Math.max(0, at - NEARBY), at + NEARBY);
  if (MARK.test(text.charAt(at)) && RIGHT_TO_LEFT_LETTER.test(around)) return undefined;

  return `‹U+${text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** The same for every text in plain data. */
export function withBidiRevealed<Data>(data: Data): Data {
  if (typeof data === 'string') return revealBidi(data) as Data;
  if (Array.isArray(data)) return data.map(withBidiRevealed) as Data;
  if (data?.constructor !== Object) return data;

  const entries = Object.entries(data).map(([key, value]) => [key, withBidiRevealed(value)]);
  return Object.fromEntries(entries);
}
