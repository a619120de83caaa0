import { parseMediaPath } from '../../../lib/media.ts';
import { foldWhitespace } from '../../../lib/text.ts';
import { isWebUrl } from '../../../lib/urls.ts';
import { liveHref } from '../degrade.ts';
import { type Inline, type Link, type Marks, textRun } from '../tree.ts';
import { classesOf, type HtmlElement } from './dom.ts';
import type { Declarations } from './styles.ts';

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LOWERED_DIGITS = '₀₁₂₃₄₅₆₇₈₉';

/** Nothing for an address that is unsafe, or that points into the document it was copied from. */
export function linkTo(address: string | undefined, baseUrl: string | undefined): Link | undefined {
  let href = address?.replace(/[\t\r\n]/g, '').trim() ?? '';
  if (href === '' || href.startsWith('#')) return undefined;

  if (baseUrl && !URL.canParse(href) && URL.canParse(href, baseUrl))
    href = new URL(href, baseUrl).href;

  const live = liveHref(href);
  return live ? { href: live } : undefined;
}

export function imageOf(
  element: HtmlElement,
  marks: Marks,
  baseUrl: string | undefined,
): Inline | undefined {
  const { attribs } = element;
  const alt = foldWhitespace(attribs.alt ?? '');

  const isTracker = Number.parseFloat(attribs.width ?? '') <= 1;
  const isCheckbox =
    element.parent && 'attribs' in element.parent && 'aria-checked' in element.parent.attribs;
  if (isTracker || isCheckbox) return undefined;
  if (classesOf(element).some((name) => /emoji|smiley/.test(name))) return textRun(alt, marks);

  const target = linkTo(attribs.src, baseUrl) ?? linkTo(attribs['data-src'], baseUrl);
  if (target && (isWebUrl(target.href) || parseMediaPath(target.href)))
    return { ...marks, type: 'image', alt, target };

  // The picture is inside the clip or on the writer's disk, so there is nothing to link to.
  return textRun(alt ? `[Image: ${alt}]` : '[Image]', marks);
}

export function embedOf(element: HtmlElement, baseUrl: string | undefined): Inline | undefined {
  const source = element.children.find((child) => 'attribs' in child && child.attribs.src);
  const address =
    element.attribs.src ?? (source && 'attribs' in source ? source.attribs.src : undefined);
  const link = linkTo(address, baseUrl);

  const kind = { video: 'Video', audio: 'Audio' }[element.name] ?? 'Embedded page';
  const title = element.attribs.title?.trim();
  return link && textRun(title ? `${kind}: ${title}` : kind, { link });
}

/** Raised or lowered text that would run into its neighbour, as 2<sup>32</sup> does into 232. */
export function scriptOf(
  element: HtmlElement,
  style: Declarations,
  marks: Marks,
): Inline | undefined {
  const position = style.get('vertical-align') ?? element.name;
  const [only, ...more] = element.children;
  if (!/^su(b|p|per)$/.test(position) || only?.type !== 'text' || more.length > 0) return undefined;

  const text = only.data.replace(/\n\t*/g, '');
  if (/\S\s+\S/.test(text)) return textRun(` ${text}`, marks);

  const digits = position === 'sub' ? LOWERED_DIGITS : RAISED_DIGITS;
  return /^\d+$/.test(text)
    ? textRun(
        text.replace(/\d/g, (digit) => digits.charAt(Number(digit))),
        marks,
      )
    : undefined;
}
