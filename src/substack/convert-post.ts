import { DomUtils, parseDocument } from 'htmlparser2';
import { htmlToBlocks } from '../document/markdown/from-html.ts';
import {
  classesOf,
  type HtmlElement,
  type HtmlNode,
  isElement,
} from '../document/markdown/html/dom.ts';
import type { MarkdownBlock } from '../document/markdown/tree.ts';
import { writeMarkdown } from '../document/markdown/write.ts';
import { KB } from '../lib/bytes.ts';
import { image } from './embed-contents.ts';
import { caption, EMBEDS, otherEmbed } from './embeds.ts';
import { footnoteLabel, footnoteMark, type PostFootnote, withFootnotes } from './footnotes.ts';
import {
  addressOf,
  dataText,
  find,
  link,
  paragraph,
  parseShallow,
  UnfitPost,
  wordsOf,
} from './markup.ts';
import { isCopy, sourcesOf } from './picture-sources.ts';
import { leastWrittenSize } from './written-size.ts';

/** What asks the reader to do something on Substack. */
const PROMPT_CLASS =
  /^(subscription-widget|subscribe-widget|paywall-jump$|install-substack-app|directMessage$|community-chat$|image-link-expand$)/;
const PROMPT_TAG = /^(form|button|svg|style|script)$/;
const PROMPT_PATH = /^\/(subscribe|p\/[^/]+\/comments)\/?$/;
const PROMPT_QUERY = /[?&](action=share|utm_content=share|gift=true)|\/leaderboard\?.*utm_source=/;
/** Substack's own words for its buttons, whose addresses have changed over the years. */
const PROMPT_LABEL = /^(share|subscribe( now)?|leave a comment|refer a friend|get the app)$/i;

const PLAYER_TAG = /^(iframe|video|audio|embed)$/;

/** As JSON. A save holds at most 2 MB, and may carry the text twice: as `content` and as a block. */
const MAX_TEXT_BYTES = 1000 * KB;

export interface ConvertedPost {
  markdown: string;
  /** The kinds of embed, such as `poll`, of which the export holds nothing that can be shown. */
  lost: string[];
}

interface Findings {
  footnotes: PostFootnote[];
  lost: Set<string>;
}

/** A post's HTML as markdown: Substack's own elements become plain HTML first. */
export function convertPost(html: string): ConvertedPost {
  const findings: Findings = { footnotes: [], lost: new Set() };
  const document = parseShallow(html);
  rewriteAll(document, findings);

  const { footnotes, lost } = findings;
  const body = withoutIdleRules(htmlToBlocks(serialise(document.children)));
  const blocks = withFootnotes(body, footnotes);

  refuseLongText(leastWrittenSize(blocks));
  const markdown = writeMarkdown(blocks);
  refuseLongText(new TextEncoder().encode(JSON.stringify(markdown)).length);
  return { markdown, lost: [...lost] };
}

function refuseLongText(bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  throw new UnfitPost('As markdown its text is larger than 1 MB, the limit for an imported issue.');
}

function rewriteAll(parent: { children: HtmlNode[] }, findings: Findings): void {
  parent.children = parent.children.flatMap((node) => {
    if (!isElement(node)) return node;

    const replacement = rewrite(node, findings);
    if (replacement !== undefined) return parseDocument(replacement).children;

    rewriteAll(node, findings);
    return node;
  });
}

/** The HTML that takes the element's place, or undefined if it stays. */
function rewrite(element: HtmlElement, findings: Findings): string | undefined {
  const classes = classesOf(element);
  const is = (name: string): boolean => classes.includes(name);

  if (PROMPT_TAG.test(element.name) || classes.some((name) => PROMPT_CLASS.test(name))) return '';
  if (is('captioned-button-wrap')) return leadsToPrompt(element) ? '' : undefined;
  if (is('button-wrapper') || is('button')) return button(element);
  if (is('footnote-anchor')) return footnoteMark(element);
  if (is('footnote')) return moveFootnote(element, findings);
  if (is('pullquote')) return `<blockquote>${inner(element, findings)}</blockquote>`;
  if (is('image-link') || element.name === 'img' || isLinkedImage(element)) return picture(element);
  if (element.name === 'figcaption') return caption(inner(element, findings));
  if (element.name === 'label' && is('hide-text')) return '';

  return embed(element, findings);
}

function embed(element: HtmlElement, findings: Findings): string | undefined {
  const classes = classesOf(element);
  const known = classes.map((name) => EMBEDS.get(name)).find(Boolean);
  // Substack adds kinds of embed all the time. One that has words of its own is kept as it is.
  const isBare = 'data-attrs' in element.attribs && !wordsOf(element) && !find(element, 'img');
  if (element.name === 'p') return undefined;
  if (!known && !isBare && !PLAYER_TAG.test(element.name)) {
    const leadsElsewhere = dataText(element, 'url') && !find(element, 'a') && !element.attribs.href;
    return leadsElsewhere
      ? `<div>${inner(element, findings)}</div>${otherEmbed(element)}`
      : undefined;
  }

  const html = (known ?? otherEmbed)(element);
  if (!html) {
    const kind = classes[0]?.replace(/^native-|-(embed|wrap|wrapper)$/g, '');
    findings.lost.add(kind || element.name);
  }
  return html;
}

function leadsToPrompt(element: HtmlElement): boolean {
  if (PROMPT_LABEL.test(wordsOf(find(element, 'a') ?? element))) return true;

  const url = addressOf(element);
  // Placeholders such as %%checkout_url%% are filled in only when Substack shows the post.
  if (!url) return !find(element, 'a')?.attribs.href?.startsWith('mailto:');
  return PROMPT_PATH.test(new URL(url).pathname) || PROMPT_QUERY.test(url);
}

function button(element: HtmlElement): string {
  if (leadsToPrompt(element)) return '';

  const url = addressOf(element) || (find(element, 'a')?.attribs.href ?? '');
  return paragraph(link(wordsOf(element) || dataText(element, 'text'), url));
}

function isLinkedImage(element: HtmlElement): boolean {
  return element.name === 'a' && !wordsOf(element) && find(element, 'img') !== null;
}

function picture(element: HtmlElement): string {
  const img = element.name === 'img' ? element : find(element, 'img');
  if (!img) return otherEmbed(element);

  const description = img.attribs.alt?.trim() || img.attribs.title?.trim() || '';
  const source = sourcesOf(img, element.attribs.href)[0] ?? '';
  const target = addressOf(element);
  const html =
    !source || !target || isCopy(target) || target === source
      ? image(source || target, description)
      : `${image(source, description)} (${link(new URL(target).hostname, target)})`;

  const isInSentence = element.parent && isElement(element.parent) && element.parent.name === 'p';
  return isInSentence ? html : paragraph(html);
}

function moveFootnote(element: HtmlElement, findings: Findings): string {
  const label = footnoteLabel(find(element, 'footnote-number'));
  const html = inner(find(element, 'footnote-content') ?? element, findings);

  findings.footnotes.push({ label: label || String(findings.footnotes.length + 1), html });
  return '';
}

function inner(element: HtmlElement, findings: Findings): string {
  rewriteAll(element, findings);
  return serialise(element.children);
}

function serialise(nodes: HtmlNode[]): string {
  return DomUtils.getOuterHTML(nodes, { encodeEntities: 'utf8' });
}

/** Lines that stood around a subscribe box may have nothing left to divide. */
function withoutIdleRules(blocks: MarkdownBlock[]): MarkdownBlock[] {
  const isContent = (block: MarkdownBlock | undefined): boolean => !!block && block.type !== 'rule';
  const firstContent = blocks.findIndex(isContent);

  return blocks.filter(
    (block, index) => isContent(block) || (index > firstContent && isContent(blocks[index + 1])),
  );
}
