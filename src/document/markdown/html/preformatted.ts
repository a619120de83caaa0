import type { MarkdownBlock } from '../tree.ts';
import { childElements, classesOf, type HtmlElement, type HtmlNode, isElement } from './dom.ts';

const LINE = /^(div|p|li|tr)$/;

/** A `<pre>`, or a code editor's clip, with its spacing intact. */
export function codeBlock(element: HtmlElement): MarkdownBlock[] {
  const classes = [element, ...childElements(element, 'code')].flatMap(classesOf).join(' ');
  const language = /\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? '';

  const text = linesOf(element).replaceAll('\u00a0', ' ').replace(/^\n+/, '').trimEnd();
  return text ? [{ type: 'code', language, text }] : [];
}

function linesOf(element: HtmlElement): string {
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
  return pieces.join('');
}
