import type { AnyExtension, Extensions } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { StarterKit } from '@tiptap/starter-kit';
import { liveHref } from '../../document/markdown/degrade.ts';
import { ImageLabel, Verbatim } from './nodes.ts';
import { Paste } from './paste.ts';
import { Typing } from './typing.ts';

// In markdown, code may also be bold or a link's label.
const Kit = StarterKit.extend({
  addExtensions() {
    const allowOtherMarks = (extension: AnyExtension): AnyExtension =>
      extension.name === 'code' ? extension.extend({ excludes: 'code' }) : extension;
    return this.parent?.().map(allowOtherMarks) ?? [];
  },
});

/** Exactly what markdown can hold. */
export const EXTENSIONS: Extensions = [
  Kit.configure({
    underline: false,
    codeBlock: { HTMLAttributes: { spellcheck: 'false' } },
    link: {
      autolink: false,
      linkOnPaste: false,
      openOnClick: false,
      isAllowedUri: (href) => liveHref(href) !== undefined,
    },
  }),
  ImageLabel,
  Verbatim,
  Typing,
  Paste,
  Placeholder.configure({
    placeholder: 'Write the issue, or paste it from a web page or document…',
  }),
];

/** The extensions whose input rules may run. The marks' own are replaced by those of `Typing`. */
export const INPUT_RULES = [
  'heading',
  'bulletList',
  'orderedList',
  'blockquote',
  'codeBlock',
  'horizontalRule',
  'typing',
];
