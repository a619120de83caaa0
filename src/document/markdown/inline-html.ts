import { matchCves, parseCve } from '../../lib/cve.ts';
import { isDefanged } from '../../lib/defang.ts';
import { parseMediaPath } from '../../lib/media.ts';
import { cvePath } from '../../lib/urls.ts';
import { imageAsLink, liveHref } from './degrade.ts';
import { dialect } from './dialect.ts';
import { type Nested, nest } from './nest.ts';
import type { FootnoteReference, Image, Inline, Link } from './tree.ts';

/** What the HTML may hold. `basic` is the specification's list, without pictures and tables. */
export type HtmlTarget = 'full' | 'no tables' | 'basic';

export interface Context {
  target: HtmlTarget;
  baseUrl: string | undefined;
  /** Only an id's first mention is marked. */
  unmarked: Set<string>;
  inLink?: boolean;
  /** Whether the text so far has left a round bracket open. */
  inBrackets?: boolean;
}

/** In pixels: the column of an e-mail. Outlook shows a picture as wide as its `width` says. */
export const OFF_SITE_WIDTH = 560;

export const { escapeHtml } = dialect.utils;

export function isShownPicture(run: Inline, { target }: Pick<Context, 'target'>): boolean {
  return run.type === 'image' && target !== 'basic' && !!parseMediaPath(run.target.href);
}

export function inlineHtml(content: Inline[], context: Context): string {
  return nodesHtml(
    nest(
      content.flatMap((run) =>
        run.type === 'image' && !isShownPicture(run, context) ? imageAsLink(run) : run,
      ),
    ),
    { ...context, inBrackets: false },
  );
}

function nodesHtml(nodes: Nested[], context: Context): string {
  return nodes.map((node) => nodeHtml(node, context)).join('');
}

function nodeHtml(node: Nested, context: Context): string {
  if (node.type === 'link') return linkHtml(node.link, node.children, context);
  if (node.type === 'text') {
    if (node.code) return codeHtml(node.text, context);
    return context.inLink ? escapeHtml(node.text) : textWithCveLinks(node.text, context);
  }
  if (node.type === 'footnoteReference') return referenceHtml(node, context);
  if (node.type === 'image') return pictureHtml(node, context);
  if (node.type !== 'emphasis') return '<br>';

  const inner = nodesHtml(node.children, context);
  if (node.emphasis === 'bold') return `<strong>${inner}</strong>`;
  if (node.emphasis === 'italic') return `<em>${inner}</em>`;
  return context.baseUrl ? `[struck out: ${inner}]` : `<span class="struck">${inner}</span>`;
}

function linkHtml({ href, sponsored }: Link, children: Nested[], context: Context): string {
  const label = nodesHtml(children, { ...context, inLink: true });
  const live = liveHref(href);

  if (!live) {
    const address = escapeHtml(href);
    return isDefanged(href) && label !== address ? `${label} (${address})` : label;
  }
  const rel = /^https?:/i.test(live)
    ? ` rel="${sponsored ? 'sponsored ' : ''}noopener noreferrer"`
    : '';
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
    html += wordsHtml(text.slice(position, start), context);
    html += `<a href="${href}"${baseUrl ? '' : ' class="cve-link"'}>${text.slice(start, end)}</a>`;
    html += exploitedMark(id, context);
    position = end;
  }
  return html + wordsHtml(text.slice(position), context);
}

function wordsHtml(words: string, context: Context): string {
  const [opened, closed] = [words.lastIndexOf('('), words.lastIndexOf(')')];
  if (opened !== closed) context.inBrackets = opened > closed;
  return escapeHtml(words);
}

function exploitedMark(id: string | undefined, context: Context): string {
  const { baseUrl, unmarked, inLink, inBrackets } = context;
  if (!id || inLink || !unmarked.delete(id)) return '';
  if (!baseUrl) return ' <span class="exploited-mark">Known exploited</span>';
  return inBrackets ? ' [known exploited]' : ' (known exploited)';
}

function pictureHtml({ alt, target }: Image, { baseUrl }: Context): string {
  const file = parseMediaPath(target.href) ?? { width: 1, height: 1 };
  const width = baseUrl ? Math.min(file.width, OFF_SITE_WIDTH) : file.width;
  const height = Math.ceil((file.height * width) / file.width);
  const src = escapeHtml(absoluteHref(target.href, baseUrl));
  const title = target.title ? ` title="${escapeHtml(target.title)}"` : '';
  const fit = baseUrl ? ' style="max-width:100%;height:auto"' : '';
  return `<img src="${src}" alt="${escapeHtml(alt.trim())}" width="${width}" height="${height}" loading="lazy"${title}${fit}>`;
}

function referenceHtml({ label, isRepeat }: FootnoteReference, context: Context): string {
  const name = escapeHtml(label);
  if (context.target === 'basic' || context.baseUrl) return `[${name}]`;

  const id = isRepeat ? '' : ` id="fnref_${name}"`;
  if (context.inLink) return `<sup${id}>${name}</sup>`;
  return `<sup><a href="#fn_${name}"${id} aria-label="Footnote ${name}">${name}</a></sup>`;
}

function codeHtml(code: string, context: Context): string {
  if (context.inLink) return `<code>${escapeHtml(code)}</code>`;

  // The mark stands outside, where it can't be taken for part of the code.
  const linked = textWithCveLinks(code, { ...context, unmarked: new Set() });
  return `<code>${linked}</code>${exploitedMark(parseCve(code), context)}`;
}
