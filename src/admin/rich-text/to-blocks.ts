import type { Attrs, Node } from '@tiptap/pm/model';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import {
  type Inline,
  type Link,
  type MarkdownBlock,
  type Marks,
  paragraph,
} from '../../document/markdown/tree.ts';

export function toBlock(node: Node): MarkdownBlock {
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
    case 'table': {
      const alignments = node.child(0).children.map((cell) => cell.attrs.align);
      return {
        type: 'table',
        rows: children.map((row) =>
          row.children.map((cell) => cell.child(0).children.map(toInline)),
        ),
        ...(alignments.some(Boolean) && { alignments }),
      };
    }
    case 'picture': {
      const target = { href: attrs.src, title: attrs.caption || undefined };
      const link = attrs.link ? { href: attrs.link } : undefined;
      return attrs.src ? paragraph({ type: 'image', alt: attrs.alt, target, link }) : paragraph();
    }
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

/** The notes that the marks in these nodes hold. Two that came to share a label become one. */
export function footnotesOf(nodes: readonly Node[]): MarkdownBlock[] {
  const notes = new Map<string, Set<string>>();
  for (const node of nodes) {
    node.descendants(({ type, attrs: { label, note } }) => {
      if (type.name === 'footnote' && note)
        notes.set(label, (notes.get(label) ?? new Set<string>()).add(note));
    });
  }
  return [...notes].map(([label, texts]) => ({
    type: 'footnote',
    label,
    blocks: parseMarkdown([...texts].join('\n\n')),
  }));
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
  if (node.type.name === 'footnote')
    return { ...marks, type: 'footnoteReference', label: node.attrs.label };
  if (node.type.name === 'image')
    return { ...marks, type: 'image', alt: node.attrs.alt, target: toLink(node.attrs) };
  return { ...marks, type: 'text', text: node.textContent, code: Boolean(attrsOf('code')) };
}

function toLink({ href, title }: Attrs): Link {
  return { href, title: title ?? undefined };
}
