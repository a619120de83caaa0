import { Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { findBidiControls } from '../../lib/bidi.ts';

/** Shows a character that reorders text as readers will see it. The text itself keeps it. */
export const BidiControls = Extension.create({
  name: 'bidiControls',

  addProseMirrorPlugins() {
    const plugin: Plugin<DecorationSet> = new Plugin({
      state: {
        init: (_, { doc }) => labelsOf(doc),
        apply: ({ doc, docChanged }, labels) => (docChanged ? labelsOf(doc) : labels),
      },
      props: { decorations: (state) => plugin.getState(state) },
    });
    return [plugin];
  },
});

function labelsOf(doc: Node): DecorationSet {
  const labels: Decoration[] = [];

  doc.descendants(({ text = '' }, start) => {
    for (const { at, name } of findBidiControls(text)) {
      labels.push(Decoration.inline(start + at, start + at + 1, { 'data-bidi-control': name }));
    }
  });
  return DecorationSet.create(doc, labels);
}
