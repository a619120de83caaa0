import { DomUtils, type parseDocument } from 'htmlparser2';

export type HtmlNode = ReturnType<typeof parseDocument>['children'][number];
export type HtmlElement = Extract<HtmlNode, { attribs: object }>;

export function isElement(node: HtmlNode): node is HtmlElement {
  return 'attribs' in node;
}

export function childElements(parent: HtmlElement, ...names: string[]): HtmlElement[] {
  return parent.children.filter(isElement).filter((child) => names.includes(child.name));
}

export function classesOf(element: HtmlElement): string[] {
  return element.attribs.class?.split(/\s+/) ?? [];
}

/** Unlike `textContent`, it copes with any depth. */
export function textOf(node: HtmlNode): string {
  const texts = DomUtils.filter((inner) => inner.type === 'text', node);
  return texts.map((text) => ('data' in text ? text.data : '')).join('');
}
