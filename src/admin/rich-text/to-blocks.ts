import type { Attrs, Node } from '@tiptap/pm/model';
import type { Block, Inline, Link, Marks } from '../../document/markdown/tree.ts';

export function toBlock(node: Node): Block {
  const { attrs, children } = node;

  switch (node.type.name) {
    case 'heading':
      return { type: 'heading', level: attrs.level, content: children.map(toInline) };
    case 'blockquote':
      return { type: 'quote', blocks: children.map(toBlock) };
    case 'bulletList':
    case 'orderedList':
      return {
        type: 'list',
        start: attrs.start ?? null,
        items: children.map((item) => item.children.map(toBlock)),
      };
    case 'codeBlock':
      return { type: 'code', language: attrs.language ?? '', text: node.textContent };
    case 'horizontalRule':
      return { type: 'rule' };
    case 'verbatim':
      return { type: 'verbatim', text: node.textContent };
    default:
      return { type: 'paragraph', content: children.map(toInline) };
  }
}

function toInline(node: Node): Inline {
  const attrsOf = (name: string): Attrs | undefined =>
    node.marks.find((mark) => mark.type.name === name)?.attrs;
  const link = attrsOf('link');
  const marks: Marks = {
    bold: Boolean(attrsOf('bold')),
    italic: Boolean(attrsOf('italic')),
    strike: Boolean(attrsOf('strike')),
    link: link && toLink(link),
  };

  if (node.type.name === 'hardBreak') return { ...marks, type: 'break' };
  if (node.type.name === 'image')
    return { ...marks, type: 'image', alt: node.attrs.alt, target: toLink(node.attrs) };
  return { ...marks, type: 'text', text: node.textContent, code: Boolean(attrsOf('code')) };
}

function toLink({ href, title }: Attrs): Link {
  return { href, title: title ?? undefined };
}
