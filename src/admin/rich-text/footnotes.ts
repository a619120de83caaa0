import { type Editor, Node } from '@tiptap/core';
import type { Node as DocumentNode } from '@tiptap/pm/model';
import { NodeSelection, Plugin } from '@tiptap/pm/state';
import { atom } from 'nanostores';
import { dataAttributes } from './nodes.ts';

/** The footnote whose text is being written. */
export const $openFootnote = atom<{ editor: Editor; position: number } | null>(null);

/** The mark in the sentence. It holds the note's markdown, and CSS numbers it. */
export const Footnote = Node.create({
  name: 'footnote',
  group: 'inline',
  inline: true,
  atom: true,

  addAttributes: () => dataAttributes({ label: '', note: '' }),
  parseHTML: () => [{ tag: 'sup[data-footnote]' }],
  renderHTML: ({ node, HTMLAttributes }) => [
    'sup',
    { ...HTMLAttributes, 'data-footnote': '', title: `Footnote: ${node.attrs.note}` },
  ],

  addKeyboardShortcuts: () => ({
    'Mod-Alt-f': ({ editor }) => editFootnote(editor),
    Enter: ({ editor }) => isSelected(editor) && editFootnote(editor),
  }),

  addProseMirrorPlugins() {
    const { editor, type } = this;
    return [
      new Plugin({
        props: {
          handleClickOn(_view, _clicked, node, position) {
            if (node.type === type) $openFootnote.set({ editor, position });
          },
        },
      }),
      distinctLabels(),
    ];
  },
});

/** Opens the selected footnote, or else a new one at the caret. */
export function editFootnote(editor: Editor): boolean {
  const { selection, schema, doc, tr } = editor.state;
  const position = isSelected(editor) ? selection.from : selection.to;

  if (!isSelected(editor)) {
    const footnote = schema.node('footnote', { label: freeLabel(doc) });
    if (!selection.$to.parent.type.contentMatch.matchType(footnote.type)) return false;

    editor.view.dispatch(tr.insert(position, footnote));
  }
  $openFootnote.set({ editor, position });
  return true;
}

function freeLabel(doc: DocumentNode): string {
  let highest = 0;
  doc.descendants(({ type, attrs }) => {
    if (type.name === 'footnote') highest = Math.max(highest, Number(attrs.label) || 0);
  });
  return String(highest + 1);
}

/** A clip from another issue has its own note 1, which must not be joined to this one's. */
export function distinctLabels(): Plugin {
  return new Plugin({
    appendTransaction(transactions, _before, { doc, tr }) {
      const isClip = transactions.some((each) => /paste|drop/.test(each.getMeta('uiEvent')));
      if (!isClip) return null;

      const taken = new Set<string>();
      const labels = new Map<string, string>();
      doc.descendants(({ type, attrs: { label, note } }, position) => {
        if (type.name !== 'footnote' || !note) return;

        const key = `${label}\n${note}`;
        const own = labels.get(key) ?? (taken.has(label) ? freeLabel(tr.doc) : label);
        labels.set(key, own);
        taken.add(own);
        if (own !== label) tr.setNodeAttribute(position, 'label', own);
      });
      return tr.docChanged ? tr : null;
    },
  });
}

function isSelected({ state: { selection } }: Editor): boolean {
  return selection instanceof NodeSelection && selection.node.type.name === 'footnote';
}
