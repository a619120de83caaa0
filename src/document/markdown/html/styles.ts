import type { Marks } from '../tree.ts';
import { classesOf, type HtmlElement } from './dom.ts';

export type Declarations = Map<string, string>;

/** Declarations by selector. Only `tag`, `.class` and `tag.class` are ever looked up. */
export type StyleSheet = Map<string, string>;

/** What an element hands down to its text. */
export interface Look extends Marks {
  code?: boolean;
  keepsSpace?: boolean;
}

const MONOSPACE = /mono(?!type)|courier|consol|menlo|monaco|\bcode\b/;

/** Office gives `monospace` as the fallback of the fonts in which East Asia writes everything. */
const EAST_ASIAN = /^[^,]*(\P{ASCII}|gothic|mincho|meiryo|simsun|dengxian|mingliu|gulim|dotum)/u;

const LOOK_OF_TAG = new Map<string, Look>([
  ...['b', 'strong'].map((tag) => [tag, { bold: true }] as const),
  ...['i', 'em', 'cite', 'dfn', 'var'].map((tag) => [tag, { italic: true }] as const),
  ...['s', 'strike', 'del'].map((tag) => [tag, { strike: true }] as const),
  ...['code', 'kbd', 'samp', 'tt'].map((tag) => [tag, { code: true }] as const),
]);

/** Word, Pages and exported documents keep part of their formatting in classes. */
export function readStyleSheet(css: string): StyleSheet {
  const sheet: StyleSheet = new Map();

  for (const rule of css.replace(/\/\*[^*]*\*\/|<!--|-->/g, '').split('}')) {
    const [selectors = '', declarations = ''] = rule.split('{');
    for (const selector of selectors.split(',').map((name) => name.trim())) {
      sheet.set(selector, `${sheet.get(selector) ?? ''};${declarations}`);
    }
  }
  return sheet;
}

export function declarationsOf(element: HtmlElement, sheet: StyleSheet): Declarations {
  const { name, attribs } = element;
  const selectors = [name, ...classesOf(element).flatMap((one) => [`.${one}`, `${name}.${one}`])];
  const face = attribs.face && `font-family:${attribs.face}`;
  const css = [face, ...selectors.map((selector) => sheet.get(selector)), attribs.style].join(';');

  const declarations: Declarations = new Map();
  for (const declaration of css.toLowerCase().split(';')) {
    const [property = '', value] = declaration.split(':');
    if (value) declarations.set(property.trim(), value.replace('!important', '').trim());
  }
  return declarations;
}

/** A style outranks its tag: Google Docs wraps every clip in a `<b>` of normal weight. */
export function lookOf(element: HtmlElement, style: Declarations, inherited: Look): Look {
  const look = { ...inherited, ...LOOK_OF_TAG.get(element.name) };

  const font = style.get('font');
  const weight =
    style.get('font-weight') ?? (font && (/\b(bold|[1-9]00)\s/.exec(font)?.[1] ?? 'normal'));
  if (weight && /^(bold|normal|lighter|\d)/.test(weight)) {
    look.bold = weight.startsWith('bold') || Number(weight) >= 600;
  }

  const slant = style.get('font-style') ?? font;
  if (slant && slant !== 'inherit') look.italic = /italic|oblique/.test(slant);

  const decoration = style.get('text-decoration-line') ?? style.get('text-decoration');
  if (decoration?.includes('line-through')) look.strike = true;

  const family = style.get('font-family') ?? font;
  if (
    family &&
    family !== 'inherit' &&
    !isPageFont(style) &&
    !LOOK_OF_TAG.get(element.name)?.code
  ) {
    look.code = MONOSPACE.test(family) && !EAST_ASIAN.test(family);
  }

  const space = style.get('white-space') ?? style.get('white-space-collapse');
  if (space) look.keepsSpace = /^(pre|break-spaces)/.test(space);
  return look;
}

/** A browser copies a page with all its computed styles, and some pages are monospaced throughout. */
function isPageFont(style: Declarations): boolean {
  return style.has('orphans') || style.has('-webkit-text-stroke-width');
}

export function isHidden(element: HtmlElement, style: Declarations): boolean {
  return (
    'hidden' in element.attribs ||
    style.get('display') === 'none' ||
    style.get('visibility') === 'hidden' ||
    style.get('mso-hide') === 'all' ||
    style.get('mso-element') === 'comment-list'
  );
}

export function isStyledAsBlock(style: Declarations): boolean {
  return /^(block|flex|grid|list-item|flow-root|table(-row|-caption)?|-webkit-box)( |$)/.test(
    style.get('display') ?? '',
  );
}

/** What a layout puts between the elements in it, where the markup has nothing. */
export function gapInside(style: Declarations): 'line' | 'space' | undefined {
  const display = style.get('display') ?? '';
  const flow = style.get('flex-direction') ?? style.get('flex-flow') ?? '';

  if (display.endsWith('flex')) return flow.includes('column') ? 'line' : 'space';
  if (display.endsWith('grid')) return 'line';
  return /^table(-row)?$/.test(display) ? 'space' : undefined;
}

const POINTS_PER: Record<string, number> = { pt: 1, in: 72, cm: 28.35, mm: 2.835, px: 0.75 };

/** In points. Word turns a tab at the start of a line into an indent of its paragraph. */
export function indentOf(style: Declarations): number {
  const margins = style.get('margin')?.split(/\s+/) ?? [];
  const lengths = [style.get('margin-left') ?? margins[3], style.get('text-indent')];

  return lengths.reduce((sum, length = '') => {
    const [, number = '', unit = ''] = /^(-?\d{0,4}(?:\.\d+)?)([a-z]+)$/.exec(length) ?? [];
    return sum + (Number(number) * (POINTS_PER[unit] ?? 0) || 0);
  }, 0);
}
