import { type Editor, useEditorState } from '@tiptap/react';
import { ArrowDown, ArrowUp, ChevronDown, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../lib/text.ts';
import { Button, IconButton } from '../../components/index.ts';
import { Menu } from '../../rich-text/Menu.tsx';
import { moveOneStep } from './block-commands.ts';
import { blockMenu } from './block-menu.ts';
import { clearMarks, markedBlocks } from './marking.ts';

/** Floats at the foot of the window while blocks are marked. */
export function SelectionBar({ editor }: { editor: Editor }): ReactNode {
  const count = useEditorState({ editor, selector: () => markedBlocks(editor.state).length });

  function clear(): void {
    clearMarks(editor.view);
    editor.view.focus();
  }

  return (
    <>
      <p aria-live="polite" className="sr-only">
        {count > 0 && `${counted(count, 'block')} selected`}
      </p>
      {count > 0 && (
        <section aria-label="Selected blocks" className="selection-bar">
          <span className="mr-2 font-medium tabular-nums">{count} selected</span>
          <IconButton
            size="small"
            icon={ArrowUp}
            label="Move up"
            onClick={() => moveOneStep(editor, 'up')}
          />
          <IconButton
            size="small"
            icon={ArrowDown}
            label="Move down"
            onClick={() => moveOneStep(editor, 'down')}
          />
          <Menu editor={editor} entries={() => blockMenu(editor, markedBlocks(editor.state))}>
            <Button size="small" variant="primary">
              Move or change
              <ChevronDown />
            </Button>
          </Menu>
          <IconButton size="small" icon={X} label="Unselect all" onClick={clear} />
        </section>
      )}
    </>
  );
}
