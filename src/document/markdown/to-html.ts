import sanitizeHtml from 'sanitize-html';
import { revealBidi } from '../../lib/bidi.ts';
import { withLead } from './build.ts';
import { captionRuns, footnoteAsText, tableAsText } from './degrade.ts';
import {
  type Context,
  escapeHtml,
  type HtmlTarget,
  inlineHtml,
  isShownPicture,
} from './inline-html.ts';
import { isVisible } from './nest.ts';
import {
  type Image,
  type Inline,
  type List,
  type MarkdownBlock,
  type Table,
  textRun,
} from './tree.ts';

export interface RenderOptions {
  /** For HTML that leaves the site: links are absolute, and nothing depends on a style sheet. */
  baseUrl?: string;
  /** The CVE ids to mark as known to be exploited. */
  knownExploited?: readonly string[];
  target?: HtmlTarget;
}

const BASIC_TAGS = 'p br strong b em i u h1 h2 h3 h4 h5 h6 ul ol li a blockquote code pre div span';
const CLASSES = { a: ['cve-link'], span: ['exploited-mark', 'struck'], p: ['rule'] };

const BASIC: sanitizeHtml.IOptions = {
  allowedTags: BASIC_TAGS.split(' '),
  allowedAttributes: { a: ['href', 'target', 'rel'] },
  allowedClasses: { ...CLASSES, div: ['table-text'] },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  parseStyleAttributes: false,
};

const FULL: sanitizeHtml.IOptions = {
  ...BASIC,
  allowedTags: `${BASIC_TAGS} figure figcaption img sup table thead tbody tr th td`.split(' '),
  allowedAttributes: {
    a: ['href', 'rel', 'id', 'aria-label'],
    div: ['role', 'aria-label', 'tabindex'],
    figure: ['style'],
    img: ['src', 'alt', 'width', 'height', 'loading', 'title', 'style'],
    table: ['border', 'cellpadding', 'style'],
    sup: ['id'],
    td: ['align'],
    th: ['scope', 'align'],
  },
  allowedClasses: { ...CLASSES, div: ['table-text', 'table-scroll'] },
};

/** Sanitised HTML. */
export function blocksToHtml(blocks: MarkdownBlock[], options: RenderOptions = {}): string {
  return sanitised(options, (context) => blocksHtml(blocks, context));
}

/** Sanitised HTML without a paragraph around it. */
export function inlineToHtml(content: Inline[], options: RenderOptions = {}): string {
  return sanitised(options, (context) => inlineHtml(content, context));
}

function sanitised(options: RenderOptions, render: (context: Context) => string): string {
  const { baseUrl, knownExploited, target = 'full' } = options;
  const html = revealBidi(render({ baseUrl, target, unmarked: new Set(knownExploited) }));
  // Most headings have no markup at all, and the sanitiser is slow to start.
  return /[<&]/.test(html) ? sanitizeHtml(html, target === 'basic' ? BASIC : FULL) : html;
}

function blocksHtml(blocks: MarkdownBlock[], context: Context): string {
  return blocks.map((block) => blockHtml(block, context)).join('');
}

function blockHtml(block: MarkdownBlock, context: Context): string {
  switch (block.type) {
    case 'paragraph':
      return paragraphHtml(block.content, context);
    case 'heading': {
      const html = inlineHtml(block.content, context);
      return html && `<h${block.level}>${html}</h${block.level}>\n`;
    }
    case 'quote':
      return `<blockquote>\n${blocksHtml(block.blocks, context)}</blockquote>\n`;
    case 'list':
      return listHtml(block, within(block, context));
    case 'table':
      return tableHtml(block, within(block, context));
    case 'code':
      return `<pre><code>${escapeHtml(block.text)}</code></pre>\n`;
    case 'rule':
      return context.baseUrl ? '<p>* * *</p>\n' : '<p class="rule">* * *</p>\n';
    case 'footnote':
      return blocksHtml(footnoteAsText(block), context);
    case 'verbatim':
      return '';
  }
}

function within({ listsExploited }: List | Table, context: Context): Context {
  return listsExploited ? { ...context, unmarked: new Set() } : context;
}

function listHtml({ start, items }: List, context: Context): string {
  // The sanitiser allows no `start` attribute, so such a list's numbers are spelled out.
  if (start !== null && start !== 1) {
    return blocksHtml(
      items.flatMap((item, index) => withLead([textRun(`${start + index}. `)], item)),
      context,
    );
  }

  const tag = start === null ? 'ul' : 'ol';
  const html = items.map(([first, ...rest]) => {
    const isTight =
      first?.type === 'paragraph' &&
      !first.content.some((run) => isShownPicture(run, context)) &&
      rest.every((block) => block.type === 'list');
    const opening = isTight
      ? inlineHtml(first.content, context)
      : first && blockHtml(first, context);
    return `<li>${opening ?? ''}${blocksHtml(rest, context)}</li>\n`;
  });
  return `<${tag}>\n${html.join('')}</${tag}>\n`;
}

function paragraphHtml(content: Inline[], context: Context): string {
  const figures = figuresOf(content, context.target);
  return figures
    ? figures.map((image) => figureHtml(image, context)).join('')
    : `<p>${inlineHtml(content, context)}</p>\n`;
}

/** Pictures that stand alone in a paragraph are figures. Undefined where it has anything else. */
export function figuresOf(content: Inline[], target: HtmlTarget): Image[] | undefined {
  const visible = content.filter(isVisible);

  // One link around several would be written out again for each figure.
  const sharesLink = visible.some(({ link }, index) => link && link === visible[index - 1]?.link);
  if (sharesLink || !visible.every((run) => isShownPicture(run, { target }))) return undefined;
  return visible.filter((run) => run.type === 'image');
}

function figureHtml(image: Image, context: Context): string {
  const picture = inlineHtml([{ ...image, target: { href: image.target.href } }], context);
  const caption = inlineHtml(captionRuns(image), context);
  const flush = context.baseUrl ? ' style="margin:1em 0"' : '';
  return `<figure${flush}>${picture}${caption && `<figcaption>${caption}</figcaption>`}</figure>\n`;
}

function tableHtml(table: Table, context: Context): string {
  if (context.target !== 'full') {
    const rows = blocksHtml(tableAsText(table), context);
    return context.baseUrl ? rows : `<div class="table-text">\n${rows}</div>\n`;
  }

  const rowHtml = (row: Inline[][], isHeader = false): string => {
    const cells = row.map((cell, column) => {
      const html = inlineHtml(cell, context);
      const side = table.alignments?.[column];
      const align = side ? ` align="${side}"` : '';
      return isHeader && html ? `<th scope="col"${align}>${html}</th>` : `<td${align}>${html}</td>`;
    });
    return `<tr>${cells.join('')}</tr>\n`;
  };
  const [header = [], ...body] = table.rows;
  const head = header.flat().some(isVisible) ? `<thead>${rowHtml(header, true)}</thead>` : '';
  const rows = `${head}<tbody>${body.map((row) => rowHtml(row)).join('')}</tbody>`;

  // Off the site there is no style sheet. On it, the keyboard must reach what scrolls.
  return context.baseUrl
    ? `<table border="1" cellpadding="6" style="border-collapse:collapse;text-align:left">${rows}</table>\n`
    : `<div class="table-scroll" role="group" aria-label="Table" tabindex="0"><table>${rows}</table></div>\n`;
}
