import type { Command, Extensions } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import type { Node } from '@tiptap/pm/model';
import { Plugin, TextSelection } from '@tiptap/pm/state';
import { isInTable, nextCell, selectedRect, selectionCell } from '@tiptap/pm/tables';
import type { Alignment } from '../../document/markdown/tree.ts';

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
    return [...(this.parent?.() ?? []), tidyCells()];
  },
});

/** Rows come and go, above the header too. Each cell gets its row's type and its column's alignment. */
function tidyCells(): Plugin {
  return new Plugin({
    appendTransaction(_transactions, _before, state) {
      if (!isInTable(state)) return null;

      const { tr, schema } = state;
      const $cell = selectionCell(state);
      const table = $cell.node(-1);
      const alignments = table.child(0).children.map((_, column) => alignmentOf(table, column));

      table.forEach((row, rowOffset, index) => {
        const type = index === 0 ? schema.nodes.tableHeader : schema.nodes.tableCell;
        row.forEach((cell, offset, column) => {
          const align = alignments[column] ?? null;
          if (cell.type === type && cell.attrs.align === align) return;

          const position = $cell.start(-1) + rowOffset + 1 + offset;
          tr.setNodeMarkup(position, type, { ...cell.attrs, align });
        });
      });
      return tr.docChanged ? tr : null;
    },
  });
}

function alignmentOf(table: Node, column: number): Alignment | undefined {
  return table.children.map((row) => row.maybeChild(column)?.attrs.align).find(Boolean);
}

/** Aligns the columns that the selection touches. */
export function alignColumns(align: Alignment): Command {
  return ({ state, tr }) => {
    const { map, tableStart, left, right } = selectedRect(state);
    for (const offset of map.cellsInRect({ left, right, top: 0, bottom: map.height })) {
      tr.setNodeAttribute(tableStart + offset, 'align', align);
    }
    return true;
  };
}

export const TABLES: Extensions = [
  // Before the keymaps that would split the cell's paragraph.
  MarkdownTable.extend({ priority: 110 }),
  TableRow,
  TableHeader.extend({ content: 'paragraph' }),
  TableCell.extend({ content: 'paragraph' }),
];
