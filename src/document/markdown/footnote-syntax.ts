import type { StateBlock, StateInline } from 'markdown-it';

const DEFINITION = /\[\^([^\s[\]\\]{1,40})\]:[ \t]*/y;
const REFERENCE = /\[\^([^\s[\]\\]{1,40})\]/y;

/** How far the lines that continue a footnote are indented. */
export const FOOTNOTE_INDENT = 4;

/** Labels match whatever their case. */
export function footnoteKey(label: string): string {
  return label.toLowerCase();
}

/** The keys that these texts seem to define. One inside code is among them. */
export function footnoteLabels(markdowns: string[]): Set<string> {
  const anywhere = new RegExp(DEFINITION.source, 'g');
  const matches = markdowns.flatMap((markdown) => [...markdown.matchAll(anywhere)]);
  return new Set(matches.map(([, label = '']) => footnoteKey(label)));
}

/** The keys of the footnotes that are defined, which a caller may add to before parsing. */
function definedIn({ env }: StateBlock | StateInline): Set<string> {
  if (!(env.footnotes instanceof Set)) env.footnotes = new Set();
  return env.footnotes as Set<string>;
}

/** `[^label]: text`, outside lists and quotes. */
export function footnoteDefinition(
  state: StateBlock,
  line: number,
  endLine: number,
  silent: boolean,
): boolean {
  const { bMarks, tShift, sCount, blkIndent, parentType } = state;
  const [lineStart = 0, shift = 0, indent = 0] = [bMarks[line], tShift[line], sCount[line]];
  if (indent - blkIndent >= FOOTNOTE_INDENT) return false;

  DEFINITION.lastIndex = lineStart + shift;
  const [lead, label] = DEFINITION.exec(state.src) ?? [];
  if (!lead || !label) return false;
  if (silent) return indent < FOOTNOTE_INDENT;
  if (state.level > 0) return keepAsText(state, line);

  definedIn(state).add(footnoteKey(label));
  const opening = state.push('footnote_open', '', 1);
  opening.info = label;

  // The rest of the line is read as the first of the indented ones.
  bMarks[line] = lineStart + shift + lead.length;
  tShift[line] = 0;
  sCount[line] = FOOTNOTE_INDENT;
  state.blkIndent = FOOTNOTE_INDENT;
  state.md.block.tokenize(state, line, endLine);

  [bMarks[line], tShift[line], sCount[line]] = [lineStart, shift, indent];
  Object.assign(state, { blkIndent, parentType });
  opening.map = [line, state.line];
  state.push('footnote_close', '', -1);
  return true;
}

/** Inside a list or a quote it would be read as a link's definition, which readers never see. */
function keepAsText(state: StateBlock, line: number): boolean {
  const content = state.getLines(line, line + 1, state.blkIndent, false).trim();
  if (content.split(/\s+/).length > 2) return false;

  state.push('paragraph_open', 'p', 1).map = [line, line + 1];
  Object.assign(state.push('inline', '', 0), { content: `\\${content}`, children: [] });
  state.push('paragraph_close', 'p', -1);
  state.line = line + 1;
  return true;
}

/** Only a label that is defined counts, so that the pattern `[^a-z]` stays text. */
export function footnoteReference(state: StateInline, silent: boolean): boolean {
  REFERENCE.lastIndex = state.pos;
  const [whole, label] = REFERENCE.exec(state.src) ?? [];
  if (!whole || !label || state.pos + whole.length > state.posMax) return false;
  if (!definedIn(state).has(footnoteKey(label))) return false;

  if (!silent) state.push('footnote_reference', '', 0).info = label;
  state.pos += whole.length;
  return true;
}
