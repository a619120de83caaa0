import { type Attribute, type Attributes, Node } from '@tiptap/core';

/** Another host's image is shown as readers get it: a label that stands for a link. */
export const ImageLabel = Node.create({
  name: 'image',
  group: 'inline',
  inline: true,
  atom: true,

  addAttributes: () => ({
    href: { default: '', rendered: false, parseHTML: (element) => element.dataset.image },
    alt: { default: '', rendered: false, parseHTML: (element) => element.dataset.alt },
    title: { default: null, rendered: false, parseHTML: (element) => element.dataset.title },
  }),
  parseHTML: () => [{ tag: 'span[data-image]' }],
  renderHTML: ({ node: { attrs } }) => [
    'span',
    {
      'data-image': attrs.href,
      'data-alt': attrs.alt,
      'data-title': attrs.title,
      title: attrs.href,
    },
    attrs.alt ? `Image: ${attrs.alt}` : 'Image',
  ],
  renderText: ({ node }) => node.attrs.alt,
});

/** A link definition has no rich form, and is edited as it is spelled. */
export const Verbatim = Node.create({
  name: 'verbatim',
  group: 'block',
  content: 'text*',
  marks: '',
  code: true,
  defining: true,

  parseHTML: () => [{ tag: 'pre[data-verbatim]', preserveWhitespace: 'full', priority: 60 }],
  renderHTML: () => ['pre', { 'data-verbatim': '', spellcheck: 'false' }, 0],
});

/** Attributes with these defaults, which a copy and paste inside the editor carries as JSON. */
export function dataAttributes(defaults: object): Attributes {
  const entries = Object.entries(defaults).map(([name, value]): [string, Attribute] => {
    const spelled = `data-${name.toLowerCase()}`;
    const attribute: Attribute = {
      default: value,
      parseHTML: (element) => parseLike(value, element.getAttribute(spelled)),
      renderHTML: (attrs) => ({ [spelled]: JSON.stringify(attrs[name]) }),
    };
    return [name, attribute];
  });
  return Object.fromEntries(entries);
}

/** Any page can write to the clipboard, so what is not of the default's type is ignored. */
function parseLike(fallback: unknown, json: string | null): unknown {
  try {
    const value: unknown = JSON.parse(json ?? '');
    const isAlike =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return fallback === null || isAlike ? value : fallback;
  } catch {
    return fallback;
  }
}
