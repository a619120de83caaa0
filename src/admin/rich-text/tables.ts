import type { Extensions } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { Plugin, TextSelection } from '@tiptap/pm/state';
import { isInTable, nextCell, selectionCell } from '@tiptap/pm/tables';

/** As in markdown: one line of text in a cell, and the first row is the header. */
const MarkdownTable = Table.extend({
  renderHTML: () => ['div', { class: 'table-frame' }, ['table', { 'data-own': '' }, ['tbody', 0]]],
  addNodeView: () => null,

  addKeyboardShortcuts() {
    /** Goes down a row, and from the last one out of the table. */
    const down = (): boolean =>
      this.editor.commands.command(({ state, tr }) => {
        if (!isInTable(state)) return false;

        const $cell = selectionCell(state);
        const below = nextCell($cell, 'vert', 1);
        const end = $cell.after(-1);
        if (!below) tr.insert(end, state.schema.node('paragraph'));
        tr.setSelection(TextSelection.near(below ?? tr.doc.resolve(end))).scrollIntoView();
        return true;
      });

    return { ...this.parent?.(), Enter: down, 'Shift-Enter': down };
  },

  addProseMirrorPlugins() {
    return [...(this.parent?.() ?? []), headerOnTop()];
  },
});

/** Rows come and go above the header too. */
function headerOnTop(): Plugin {
  return new Plugin({
    appendTransaction(_transactions, _before, state) {
      if (!isInTable(state)) return null;

      const { tr, schema } = state;
      const $cell = selectionCell(state);
      $cell.node(-1).forEach((row, rowOffset, index) => {
        const type = index === 0 ? schema.nodes.tableHeader : schema.nodes.tableCell;
        row.forEach((cell, offset) => {
          if (cell.type !== type) tr.setNodeMarkup($cell.start(-1) + rowOffset + 1 + offset, type);
        });
      });
      return tr.docChanged ? tr : null;
    },
  });
}

export const TABLES: Extensions = [
  // Before the keymaps that would split the cell's paragraph.
  MarkdownTable.extend({ priority: 110 }),
  TableRow,
  TableHeader.extend({ content: 'paragraph' }),
  TableCell.extend({ content: 'paragraph' }),
];
