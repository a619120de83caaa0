// Small tools to read Substack's elements, and to write plain HTML in their place.
import { decodeHTMLStrict } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import { DomUtils, parseDocument } from 'htmlparser2';
import {
  classesOf,
  type HtmlElement,
  type HtmlNode,
  isElement,
  textOf,
} from '../document/markdown/html/dom.ts';
import { foldWhitespace } from '../lib/text.ts';
import { isWebUrl } from '../lib/urls.ts';

const MAX_DEPTH = 200;

/** The post can't become an issue. The message says why. */
export class UnfitPost extends Error {}

/** A document that can be walked by recursion. */
export function parseShallow(html: string): ReturnType<typeof parseDocument> {
  const document = parseDocument(html);
  refuseDeepNesting(document.children, 0);
  return document;
}

function refuseDeepNesting(nodes: HtmlNode[], depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new UnfitPost(`Its HTML is nested too deeply: over ${MAX_DEPTH} levels.`);
  }
  for (const { children } of nodes.filter(isElement)) refuseDeepNesting(children, depth + 1);
}

/** The first descendant that has this tag name or class. */
export function find(element: HtmlElement, nameOrClass: string): HtmlElement | null {
  return DomUtils.findOne(
    (candidate) => candidate.name === nameOrClass || classesOf(candidate).includes(nameOrClass),
    element.children,
  );
}

export function wordsOf(element: HtmlElement | null): string {
  return element ? foldWhitespace(textOf(element)) : '';
}

const parsedData = new WeakMap<HtmlElement, unknown>();

/** A value of the JSON in `data-attrs`, which is all that the export has of many embeds. */
export function data(element: HtmlElement, ...path: string[]): unknown {
  if (!parsedData.has(element)) parsedData.set(element, parseData(element.attribs['data-attrs']));
  return path.reduce((value, key) => Object(value)[key], parsedData.get(element));
}

function parseData(json: string | undefined): unknown {
  try {
    // Some exports have escaped it twice.
    return json && JSON.parse(json.startsWith('{&') ? decodeHTMLStrict(json) : json);
  } catch {
    return undefined;
  }
}

export function dataText(element: HtmlElement, ...path: string[]): string {
  const value = data(element, ...path);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** Where an embed or button leads, or nothing. */
export function addressOf(element: HtmlElement): string {
  const candidates = [
    dataText(element, 'url'),
    dataText(element, 'canonical_url'),
    dataText(element, 'base_url'),
    dataText(element, 'link'),
    element.attribs.href,
    element.attribs.src,
    find(element, 'a')?.attribs.href,
    find(element, 'iframe')?.attribs.src,
    find(element, 'source')?.attribs.src,
  ];
  return candidates.find((url) => url && isWebUrl(url)) ?? '';
}

export function escaped(text: string): string {
  return escapeUTF8(text).replace(/\r?\n/g, '<br>');
}

export function link(label: string, url: string): string {
  return url ? `<a href="${escapeUTF8(url)}">${escaped(label || url)}</a>` : escaped(label);
}

export function paragraph(html: string): string {
  return html && `<p>${html}</p>`;
}
