import { DomUtils } from 'htmlparser2';
import { type MarkdownBlock, paragraph, textRun } from '../tree.ts';
import type { Collector, ListItem } from './collector.ts';
import { type HtmlElement, textOf } from './dom.ts';
import type { Declarations } from './styles.ts';

type ItemPlace = Omit<ListItem, 'blocks'>;

export function isWordMarker(element: HtmlElement): boolean {
  return /mso-list:\s*ignore/i.test(element.attribs.style ?? '');
}

/** Word writes a list as paragraphs, each with a level in its style and a bullet in its text. */
export function wordListPlace(element: HtmlElement, style: Declarations): ItemPlace | undefined {
  const level = /\blevel(\d)/.exec(style.get('mso-list') ?? '')?.[1];
  if (!level) return undefined;

  const marker = wordMarker(element);
  const number = /^\(?(\d{1,9})[.)]?$/.exec(marker)?.[1];
  const ordered = /^\(?(?:[\d.]*\d[.)]?|[a-z]{1,5}[.)])$/i.test(marker);
  return { level: Number(level), ordered, number: number ? Number(number) : undefined };
}

function wordMarker(element: HtmlElement): string {
  const marker = DomUtils.findOne(isWordMarker, element.children);
  return marker ? textOf(marker).trim() : '';
}

/** The number of a list's first item, or of an item that sets its own. */
export function statedNumber(value: string | undefined): number | undefined {
  return value && /^\d{1,8}$/.test(value) ? Number(value) : undefined;
}

export function addItem(into: Collector, element: HtmlElement, item: ListItem): void {
  const [first, ...rest] = item.blocks;

  if (first?.type === 'heading' && rest.length === 0) {
    // A numbered heading starts a section. It is no list.
    const number = wordMarker(element) || `${item.number}.`;
    into.addBlocks(item.ordered ? withLead(first, `${number} `) : first);
  } else if (first) {
    const isOneLineOfCode = first.type === 'code' && !first.text.includes('\n');
    const line = isOneLineOfCode ? paragraph({ ...textRun(first.text), code: true }) : first;
    into.addListItem({ ...item, blocks: [line, ...rest] });
  } else into.addListItem(item);
}

function withLead(block: MarkdownBlock, lead: string): MarkdownBlock {
  return 'content' in block ? { ...block, content: [textRun(lead), ...block.content] } : block;
}
