import { DomUtils, parseDocument } from 'htmlparser2';
import { Collector, KEPT_SPACE } from './html/collector.ts';
import { classesOf, type HtmlElement, type HtmlNode, isElement, textOf } from './html/dom.ts';
import { embedOf, imageOf, linkTo, scriptOf } from './html/embeds.ts';
import { addItem, isWordMarker, statedNumber, wordListPlace } from './html/lists.ts';
import { codeBlock, linesOf, MAX_TABS } from './html/preformatted.ts';
import { type Source, sourceOf, withoutNotionSyntax } from './html/sources.ts';
import {
  type Declarations,
  declarationsOf,
  gapInside,
  indentOf,
  isHidden,
  isStyledAsBlock,
  type Look,
  lookOf,
  readStyleSheet,
  type StyleSheet,
} from './html/styles.ts';
import { isWellFormed, tableBlocks } from './html/tables.ts';
import { tickOf } from './html/tasks.ts';
import { type Inline, type MarkdownBlock, paragraph, textLines, textRun } from './tree.ts';
import { writeMarkdown } from './write.ts';

export interface HtmlOptions {
  /** The address of the page, to which its relative links belong. */
  baseUrl?: string;
}

interface Scope extends HtmlOptions {
  sheet: StyleSheet;
  source: Source | undefined;
  look: Look;
  depth: number;
  /** The list whose items are being read, and the number of the next one. */
  list?: { level: number; ordered: boolean; next: number } | undefined;
}

/** Markdown nests no deeper. What lies below keeps only its words. */
const MAX_DEPTH = 90;

const UNSEEN =
  /^(script|style|title|meta|link|template|noscript|svg|object|button|select|textarea|xml)$/;
const BLOCK =
  /^(p|div|section|article|aside|header|footer|main|nav|figure|figcaption|address|center|details|summary|dl|dt|dd|form|fieldset|table|caption|tr|td|th)$/;

/** Light markdown for HTML from a web page, a word processor or an export. */
export function htmlToMarkdown(html: string, options: HtmlOptions = {}): string {
  return writeMarkdown(htmlToBlocks(html, options));
}

export function htmlToBlocks(html: string, options: HtmlOptions = {}): MarkdownBlock[] {
  const markup = html.replace(/\r\n?/g, '\n');
  const source = sourceOf(markup);
  const { children } = parseDocument(source === 'notion' ? withoutNotionSyntax(markup) : markup);
  const css = DomUtils.getElementsByTagName('style', children).map(textOf).join('\n');

  return collect(children, {
    ...options,
    sheet: readStyleSheet(css),
    source,
    look: {},
    depth: 0,
  }).finish();
}

function collect(nodes: HtmlNode[], scope: Scope, isDone?: boolean): Collector {
  const collector = new Collector();
  collector.addTick(isDone);
  readAll(nodes, { ...scope, list: undefined }, collector);
  return collector;
}

function readAll(nodes: HtmlNode[], scope: Scope, into: Collector): void {
  for (const node of nodes) {
    if (node.type === 'text') readText(node.data, scope, into);
    else if (!isElement(node) || UNSEEN.test(node.name) || isWordMarker(node)) continue;
    else if (scope.depth > MAX_DEPTH) readText(textOf(node), scope, into);
    else readElement(node, scope, into);
  }
}

function readText(data: string, { look, source }: Scope, into: Collector): void {
  const { keepsSpace, ...marks } = look;
  let text = data.replace(/[^\P{Cc}\s]|[\ufeff\uec02\uec03]/gu, '');

  // Google Docs spells each break as <br>, so a newline in its markup is only indentation.
  if (source === 'googleDocs') text = text.replace(/^\n\t*|\n\t*$/g, '').replaceAll('\n', ' ');

  if (!keepsSpace) into.addInline(textRun(text.replace(/[^\S\u00a0]+/g, ' '), marks));
  else for (const run of textLines(text.replaceAll(' ', KEPT_SPACE), marks)) into.addInline(run);
}

function enter(element: HtmlElement, style: Declarations, outer: Scope): Scope {
  const look = lookOf(element, style, outer.look);
  if (element.name === 'a') look.link = linkTo(element.attribs.href, outer.baseUrl) ?? look.link;

  // A spreadsheet's font is the whole sheet's, and says nothing of its cells.
  if (outer.source === 'spreadsheet') look.code = false;

  // These are bold by nature, not by the writer's choice.
  if (headingLevel(element) || element.name === 'th') look.bold = false;
  return { ...outer, look, depth: outer.depth + 1 };
}

function readElement(element: HtmlElement, outer: Scope, into: Collector): void {
  const style = declarationsOf(element, outer.sheet);
  const { name, children, attribs } = element;

  // Excel hides the end of a text that its column is too narrow for.
  const isCutOff = outer.source === 'spreadsheet' && name === 'span';
  if (isHidden(element, style) && !isCutOff) return;

  const scope = enter(element, style, outer);
  const wordPlace = name === 'li' ? undefined : wordListPlace(element, style);
  const run = inlineOf(element, style, scope);
  const blocks = blocksOf(element, style, scope);

  if (run) into.addInline(run);
  else if (wordPlace)
    addItem(into, element, { ...wordPlace, blocks: blocks ?? collect(children, scope).finish() });
  // Word gives each line a <pre> of its own.
  else if (name === 'pre' && scope.source === 'word') into.addCodeLine(linesOf(element));
  else if (blocks) into.addBlocks(...blocks);
  else if (name === 'li') {
    const list = scope.list ?? { level: 1, ordered: false, next: 1 };
    const number = statedNumber(attribs.value) ?? list.next;
    const level = Number(attribs['data-aria-level']) || list.level;
    list.next = number + 1;
    addItem(into, element, {
      level,
      // Quill puts every kind of item into an <ol>.
      ordered: list.ordered && (attribs['data-list'] ?? 'ordered') === 'ordered',
      number,
      blocks: collect(children, scope, tickOf(element)).finish(),
    });
  } else if (name === 'ul' || name === 'ol') {
    const level = (outer.list?.level ?? 0) + 1;
    const list = { level, ordered: name === 'ol', next: statedNumber(attribs.start) ?? 1 };
    readAll(children, { ...scope, list }, into);
  } else if (BLOCK.test(name) || isStyledAsBlock(style)) {
    into.endParagraph();
    into.indent = indentOf(style);
    readLaidOut(element, style, scope, into);
    into.endParagraph();
  } else readLaidOut(element, style, scope, into);
}

function readLaidOut(
  element: HtmlElement,
  style: Declarations,
  scope: Scope,
  into: Collector,
): void {
  into.addTick(tickOf(element));

  const nodes = element.children;
  const gap = gapInside(style);
  const items = gap ? nodes.filter((node) => isElement(node) || textOf(node).trim()) : nodes;

  for (const [index, node] of items.entries()) {
    if (gap && index > 0) into.addInline(gap === 'line' ? { type: 'break' } : textRun(' '));
    readAll([node], scope, into);
  }
}

function inlineOf(
  element: HtmlElement,
  style: Declarations,
  { look, baseUrl }: Scope,
): Inline | undefined {
  const { keepsSpace: _space, code: _code, ...marks } = look;
  const { name } = element;

  // Slack ends a line with an empty span, whose style the clipboard may leave out.
  const endsLine = isStyledAsBlock(style) || classesOf(element).includes('c-mrkdwn__br');
  const isLineEnd = name === 'span' && element.children.length === 0 && endsLine;
  if (name === 'br' || isLineEnd) return { ...marks, type: 'break' };

  // Word marks the spaces and tabs that must not collapse, and may wrap its markup among them.
  const tabs = Math.min(Number(style.get('mso-tab-count')), MAX_TABS);
  if (tabs > 0) return textRun('\t'.repeat(tabs), marks);
  if (style.get('mso-spacerun') === 'yes') {
    return textRun(textOf(element).replace(/[\s\ufffd]/g, KEPT_SPACE), marks);
  }

  if (name === 'img') return imageOf(element, marks, baseUrl);
  return scriptOf(element, style, marks);
}

/** What the element becomes, if it is a block of its own kind. */
function blocksOf(
  element: HtmlElement,
  style: Declarations,
  scope: Scope,
): MarkdownBlock[] | undefined {
  const { name, children } = element;

  const level = headingLevel(element);
  if (level) {
    const content = collect(children, scope).finishInline();
    return content.length > 0 ? [{ type: 'heading', level, content }] : [];
  }

  // Code editors copy a monospaced <div> that keeps its spaces.
  const isEditorCode = name === 'div' && scope.look.code && style.get('white-space') === 'pre';
  if (name === 'pre' || isEditorCode) return codeBlock(element);
  if (name === 'hr') return [{ type: 'rule' }];

  if (name === 'blockquote' || classesOf(element).some((one) => /^Mso(Intense)?Quote/.test(one))) {
    return [{ type: 'quote', blocks: collect(children, scope).finish() }];
  }
  if (name === 'table' && isWellFormed(element)) {
    return tableBlocks(element, scope.source === 'spreadsheet', (cell, ancestors) => {
      const inside = (outer: Scope, inner: HtmlElement): Scope =>
        enter(inner, declarationsOf(inner, scope.sheet), outer);
      return collect(cell.children, [...ancestors, cell].reduce(inside, scope)).finish();
    });
  }
  if (name === 'iframe' || name === 'video' || name === 'audio') {
    const link = embedOf(element, scope.baseUrl);
    return link ? [paragraph(link)] : [];
  }
  return undefined;
}

function headingLevel(element: HtmlElement): number | undefined {
  const { name, attribs } = element;
  if (classesOf(element).includes('MsoTitle')) return 1;

  const level =
    attribs.role === 'heading' && attribs['aria-level'] ? `h${attribs['aria-level']}` : name;
  return /^h[1-6]$/.test(level) ? Number(level[1]) : undefined;
}
