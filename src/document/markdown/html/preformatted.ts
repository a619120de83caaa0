import type { MarkdownBlock } from '../tree.ts';
import { childElements, classesOf, type HtmlElement, type HtmlNode, isElement } from './dom.ts';

export const MAX_TABS = 40;
const POINTS_PER_TAB = 36;
/** A smaller difference between two indents is a slip of the ruler. */
const LEAST_INDENT = 9;

const LINE = /^(div|p|li|tr)$/;

/** A `<pre>`, or a code editor's clip, with its spacing intact. */
export function codeBlock(element: HtmlElement): MarkdownBlock[] {
  const classes = [element, ...childElements(element, 'code')].flatMap(classesOf).join(' ');
  const language = /\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? '';

  const text = linesOf(element).replace(/^\n+/, '').trimEnd();
  return text ? [{ type: 'code', language, text }] : [];
}

export function linesOf(element: HtmlElement): string {
  const pieces: string[] = [];
  const pending: (HtmlNode | 'end of line')[] = [element];

  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next === 'end of line') {
      if (!pieces.at(-1)?.endsWith('\n')) pieces.push('\n');
    } else if (next.type === 'text') pieces.push(next.data);
    else if (isElement(next) && !/^(button|script|style)$/.test(next.name)) {
      if (next.name === 'br') pieces.push('\n');
      if (LINE.test(next.name)) pending.push('end of line');
      for (const child of next.children.toReversed()) pending.push(child);
    }
  }
  return pieces.join('').replaceAll('\u00a0', ' ');
}

/** A paragraph of a word processor that is one of several in a piece of code. */
export interface CodeLine {
  text: string;
  /** In points. */
  indent: number;
}

/** The paragraphs' indents become tabs, counted from the leftmost of them. */
export function codeOfLines(lines: CodeLine[]): MarkdownBlock[] {
  const indents = [...new Set(lines.filter(({ text }) => text).map(({ indent }) => indent))];
  const [least = 0, ...deeper] = indents.sort((one, other) => one - other);
  const firstStep = deeper.map((indent) => indent - least).find((step) => step >= LEAST_INDENT);
  const step = Math.min(firstStep ?? POINTS_PER_TAB, POINTS_PER_TAB);

  const indented = lines.map(({ text, indent }) => {
    const tabs = Math.min(Math.round((indent - least) / step), MAX_TABS);
    return text.replace(/^(?=.)/gm, () => '\t'.repeat(tabs));
  });
  const text = indented.join('\n').replace(/^\n+/, '').trimEnd();
  return text ? [{ type: 'code', language: '', text }] : [];
}
