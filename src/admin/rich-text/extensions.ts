import { type AnyExtension, type EditorOptions, type Extensions, Node } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { StarterKit } from '@tiptap/starter-kit';
import { liveHref } from '../../document/markdown/degrade.ts';
import { BidiControls } from './bidi-controls.ts';
import { Clicks } from './clicks.ts';
import { Footnote } from './footnotes.ts';
import { TEXT_INSERTIONS } from './insert/insertions.ts';
import { slashMenu } from './insert/slash-menu.ts';
import { LinkKeys } from './links.ts';
import { ImageLabel, Verbatim } from './nodes.ts';
import { Paste } from './paste.ts';
import { Picture } from './pictures/picture.ts';
import { TABLES } from './tables.ts';
import { Typing } from './typing.ts';

// In markdown, code may also be bold or a link's label.
const Kit = StarterKit.extend({
  addExtensions() {
    const allowOtherMarks = (extension: AnyExtension): AnyExtension =>
      extension.name === 'code' ? extension.extend({ excludes: 'code' }) : extension;
    return this.parent?.().map(allowOtherMarks) ?? [];
  },
});

/** Exactly what markdown can hold, in a document whose children are `content`. */
export function markdownExtensions(content = 'block+'): Extensions {
  return [
    Kit.configure({
      document: false,
      underline: false,
      undoRedo: { depth: 500 },
      dropcursor: { color: 'var(--accent)', width: 2 },
      codeBlock: { HTMLAttributes: { spellcheck: 'false' } },
      link: {
        autolink: false,
        linkOnPaste: false,
        openOnClick: false,
        isAllowedUri: (href) => liveHref(href) !== undefined,
      },
    }),
    Node.create({ name: 'doc', topNode: true, content }),
    ...TABLES,
    ImageLabel,
    Picture,
    Footnote,
    Verbatim,
    LinkKeys,
    Typing,
    Clicks,
    Paste,
    BidiControls,
  ];
}

export const SlashHint = Placeholder.configure({ placeholder: 'Write, or type / to insert…' });

export const EXTENSIONS = [...markdownExtensions(), SlashHint, slashMenu(TEXT_INSERTIONS)];
export const NOTE_EXTENSIONS = markdownExtensions();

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

/** The caret stays clear of the toolbars. */
export const SCROLLING: EditorOptions['editorProps'] = { scrollMargin: 140, scrollThreshold: 140 };
