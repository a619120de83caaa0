import { Extension } from '@tiptap/core';
import { NodeSelection, Plugin, Selection, TextSelection } from '@tiptap/pm/state';

/** A double or triple click selects the words that were under the pointer at its first click. */
export const Clicks = Extension.create({
  name: 'clicks',

  addProseMirrorPlugins() {
    const plugin: Plugin<boolean> = new Plugin({
      state: {
        init: () => false,
        apply: (tr, wasPointer) => (tr.scrolledIntoView ? tr.getMeta('pointer') : wasPointer),
      },

      props: {
        // Scrolling the caret clear of the toolbars would move the text away from the next click.
        handleScrollToSelection(view) {
          if (!plugin.getState(view.state)) return false;

          const { top, bottom } = view.coordsAtPos(view.state.selection.head);
          return top >= 0 && bottom <= innerHeight;
        },

        // Between two paragraphs it would select the whole story, which the next key replaces.
        handleTripleClick({ state: { selection, doc, tr }, dispatch }, position) {
          if (!(selection instanceof NodeSelection) || selection.node.isAtom) return false;

          const { $from } = Selection.near(doc.resolve(position));
          if (!$from.parent.isTextblock) return false;

          dispatch(tr.setSelection(TextSelection.create(doc, $from.start(), $from.end())));
          return true;
        },
      },
    });
    return [plugin];
  },
});
