import type { ChainedCommands } from '@tiptap/core';
import { type Editor, useEditorState } from '@tiptap/react';
import {
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  BetweenVerticalEnd,
  BetweenVerticalStart,
  type LucideIcon,
  Table,
  TextAlignCenter,
  TextAlignEnd,
  TextAlignStart,
  Trash2,
} from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../components/index.ts';
import { Menu, type MenuEntry } from './Menu.tsx';
import { alignColumns } from './tables.ts';

const COMMANDS: [string, LucideIcon, (chain: ChainedCommands) => ChainedCommands][] = [
  ['Add row above', BetweenHorizontalStart, (chain) => chain.addRowBefore()],
  ['Add row below', BetweenHorizontalEnd, (chain) => chain.addRowAfter()],
  ['Add column left', BetweenVerticalStart, (chain) => chain.addColumnBefore()],
  ['Add column right', BetweenVerticalEnd, (chain) => chain.addColumnAfter()],
  ['Align column left', TextAlignStart, (chain) => chain.command(alignColumns('left'))],
  ['Centre column', TextAlignCenter, (chain) => chain.command(alignColumns('center'))],
  ['Align column right', TextAlignEnd, (chain) => chain.command(alignColumns('right'))],
  ['Remove row', Trash2, (chain) => chain.deleteRow()],
  ['Remove column', Trash2, (chain) => chain.deleteColumn()],
  ['Remove table', Trash2, (chain) => chain.deleteTable()],
];

const ENTRIES = COMMANDS.map(
  ([label, icon, command]): MenuEntry => ({
    label,
    icon,
    run: (editor) => command(editor.chain()).run(),
  }),
);

/** In the toolbar while the caret is in a table. */
export function TableMenu({ editor }: { editor: Editor }): ReactNode {
  const isInTable = useEditorState({ editor, selector: () => editor.isActive('table') });
  if (!isInTable) return null;

  return (
    <Menu editor={editor} entries={() => ENTRIES}>
      <Radix.Button asChild>
        <Button
          variant="ghost"
          size="small"
          icon={Table}
          className="wordless bg-accent-soft text-accent"
        >
          <span>Table</span>
        </Button>
      </Radix.Button>
    </Menu>
  );
}
