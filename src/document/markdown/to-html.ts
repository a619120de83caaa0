import sanitizeHtml from 'sanitize-html';
import { matchCves, parseCve } from '../../lib/cve.ts';
import { isDefanged } from '../../lib/defang.ts';
import { cvePath } from '../../lib/urls.ts';
import { imageAsLink, liveHref, tableAsText } from './degrade.ts';
import { dialect } from './dialect.ts';
import { isVisible, type Nested, nest } from './nest.ts';
import { type Block, type Inline, type Link, type List, paragraph, textRun } from './tree.ts';

export interface RenderOptions {
  /** For HTML that leaves the site: links are absolute, and nothing depends on a style sheet. */
  baseUrl?: string;
  /** The CVE ids to mark as known to be exploited. */
  knownExploited?: readonly string[];
}

interface Context {
  baseUrl: string | undefined;
  /** Only an id's first mention is marked. */
  unmarked: Set<string>;
  inLink?: boolean;
}

const SANITISER: sanitizeHtml.IOptions = {
  allowedTags:
    'p br strong b em i u h1 h2 h3 h4 h5 h6 ul ol li a blockquote code pre div span'.split(' '),
  allowedAttributes: { a: ['href', 'target', 'rel'] },
  allowedClasses: {
    a: ['cve-link'],
    span: ['exploited-mark', 'struck'],
    p: ['rule'],
    div: ['table-text'],
  },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  parseStyleAttributes: false,
};

const { escapeHtml } = dialect.utils;

/** Sanitised HTML. */
export function blocksToHtml(blocks: Block[], options: RenderOptions = {}): string {
  return sanitizeHtml(blocksHtml(blocks, contextOf(options)), SANITISER);
}

/** Sanitised HTML without a paragraph around it. */
export function inlineToHtml(content: Inline[], options: RenderOptions = {}): string {
  return sanitizeHtml(inlineHtml(content, contextOf(options)), SANITISER);
}

function contextOf({ baseUrl, knownExploited }: RenderOptions): Context {
  return { baseUrl, unmarked: new Set(knownExploited) };
}

function blocksHtml(blocks: Block[], context: Context): string {
  return blocks.map((block) => blockHtml(block, context)).join('');
}

function blockHtml(block: Block, context: Context): string {
  switch (block.type) {
    case 'paragraph':
      return block.content.some(isVisible) ? `<p>${inlineHtml(block.content, context)}</p>\n` : '';
    case 'heading': {
      const html = inlineHtml(block.content, context);
      return html && `<h${block.level}>${html}</h${block.level}>\n`;
    }
    case 'quote':
      return `<blockquote>\n${blocksHtml(block.blocks, context)}</blockquote>\n`;
    case 'list':
      return listHtml(block, context);
    case 'table': {
      const rows = blocksHtml(tableAsText(block), context);
      return context.baseUrl ? rows : `<div class="table-text">\n${rows}</div>\n`;
    }
    case 'code':
      return `<pre><code>${escapeHtml(block.text)}</code></pre>\n`;
    case 'rule':
      return context.baseUrl ? '<p>* * *</p>\n' : '<p class="rule">* * *</p>\n';
    case 'footnote':
      return blocksHtml(block.blocks, context);
    case 'verbatim':
      return '';
  }
}

function listHtml({ start, items }: List, context: Context): string {
  // The sanitiser allows no `start` attribute, so such a list's numbers are spelled out.
  if (start !== null && start !== 1) {
    return blocksHtml(
      items.flatMap((item, index) => withNumber(item, start + index)),
      context,
    );
  }

  const tag = start === null ? 'ul' : 'ol';
  const html = items.map(([first, ...rest]) => {
    const isTight = first?.type === 'paragraph' && rest.every((block) => block.type === 'list');
    const opening = isTight
      ? inlineHtml(first.content, context)
      : first && blockHtml(first, context);
    return `<li>${opening ?? ''}${blocksHtml(rest, context)}</li>\n`;
  });
  return `<${tag}>\n${html.join('')}</${tag}>\n`;
}

function withNumber(item: Block[], number: number): Block[] {
  const [first, ...rest] = item;
  const lead = textRun(`${number}. `);
  return first?.type === 'paragraph'
    ? [paragraph(lead, ...first.content), ...rest]
    : [paragraph(lead), ...item];
}

function inlineHtml(content: Inline[], context: Context): string {
  return nodesHtml(
    nest(content.flatMap((run) => (run.type === 'image' ? imageAsLink(run) : run))),
    context,
  );
}

function nodesHtml(nodes: Nested[], context: Context): string {
  return nodes.map((node) => nodeHtml(node, context)).join('');
}

function nodeHtml(node: Nested, context: Context): string {
  if (node.type === 'link') return linkHtml(node.link, node.children, context);
  if (node.type === 'text') {
    if (node.code) {
      return `<code>${escapeHtml(node.text)}</code>${exploitedMark(parseCve(node.text), context)}`;
    }
    return context.inLink ? escapeHtml(node.text) : textWithCveLinks(node.text, context);
  }
  if (node.type === 'footnoteReference') return escapeHtml(`[${node.label}]`);
  if (node.type !== 'emphasis') return '<br>';

  const inner = nodesHtml(node.children, context);
  if (node.emphasis === 'bold') return `<strong>${inner}</strong>`;
  if (node.emphasis === 'italic') return `<em>${inner}</em>`;
  return context.baseUrl ? `[struck out: ${inner}]` : `<span class="struck">${inner}</span>`;
}

function linkHtml({ href }: Link, children: Nested[], context: Context): string {
  const label = nodesHtml(children, { ...context, inLink: true });
  const live = liveHref(href);

  if (!live) {
    const address = escapeHtml(href);
    return isDefanged(href) && label !== address ? `${label} (${address})` : label;
  }
  const rel = /^https?:/i.test(live) ? ' rel="noopener noreferrer"' : '';
  const mark = exploitedMark(parseCve(label.replace(/<[^>]+>/g, '')), context);
  return `<a href="${escapeHtml(absoluteHref(live, context.baseUrl))}"${rel}>${label}</a>${mark}`;
}

export function absoluteHref(href: string, baseUrl: string | undefined): string {
  return baseUrl && /^[/#]/.test(href) ? new URL(href, baseUrl).href : href;
}

function textWithCveLinks(text: string, context: Context): string {
  const { baseUrl } = context;
  let html = '';
  let position = 0;

  for (const { id, start, end } of matchCves(text)) {
    const href = escapeHtml(absoluteHref(cvePath(id), baseUrl));
    html += escapeHtml(text.slice(position, start));
    html += `<a href="${href}"${baseUrl ? '' : ' class="cve-link"'}>${text.slice(start, end)}</a>`;
    html += exploitedMark(id, context);
    position = end;
  }
  return html + escapeHtml(text.slice(position));
}

function exploitedMark(id: string | undefined, { baseUrl, unmarked, inLink }: Context): string {
  if (!id || inLink || !unmarked.delete(id)) return '';
  return baseUrl ? ' (known exploited)' : ' <span class="exploited-mark">Known exploited</span>';
}
