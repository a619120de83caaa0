import type { Editor } from '@tiptap/core';
import { Selection } from '@tiptap/pm/state';
import { GripVertical, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Menu, type MenuEntry } from '../../rich-text/Menu.tsx';
import { indexAtCaret, positionOf } from './arrange.ts';
import { blockMenu } from './block-commands.ts';
import { boxesOf, dragBlock } from './drag.ts';
import { PAGE_INSERTIONS } from './insertions.ts';

/** The + and the grip beside the block under the pointer, or else the one with the caret. */
export function Gutter({ editor }: { editor: Editor }): ReactNode {
  const gutter = useRef<HTMLDivElement>(null);
  const target = useRef(0);
  const [menu, setMenu] = useState<'insert' | 'block' | null>(null);

  useEffect(() => {
    const frame = gutter.current?.parentElement;
    if (!frame || menu) return;

    function standBeside(index: number): void {
      const block = editor.view.nodeDOM(positionOf(editor.state.doc, index));
      if (!(block instanceof HTMLElement) || !frame || !gutter.current) return;

      target.current = index;
      const top = block.getBoundingClientRect().top - frame.getBoundingClientRect().top;
      gutter.current.style.translate = `0 ${top + Number.parseFloat(getComputedStyle(block).paddingTop)}px`;
    }

    function followPointer({ clientY, buttons, pointerType }: PointerEvent): void {
      if (buttons > 0 || pointerType === 'touch') return;
      standBeside(
        Math.max(
          0,
          boxesOf(editor).findLastIndex(({ top }) => top <= clientY),
        ),
      );
    }

    const followCaret = (): void => standBeside(indexAtCaret(editor.state));
    // Measuring costs a layout, which typing on in the same block doesn't call for.
    function followToOtherBlock(): void {
      if (indexAtCaret(editor.state) !== target.current) followCaret();
    }

    // A picture that arrives, or a narrower window, moves the blocks.
    const resizing = new ResizeObserver(followCaret);
    resizing.observe(frame);
    frame.addEventListener('pointermove', followPointer);
    editor.on('transaction', followToOtherBlock);
    return () => {
      resizing.disconnect();
      frame.removeEventListener('pointermove', followPointer);
      editor.off('transaction', followToOtherBlock);
    };
  }, [editor, menu]);

  function insertions(): MenuEntry[] {
    const end = positionOf(editor.state.doc, target.current + 1);
    const lastLine = Selection.near(editor.state.doc.resolve(end), -1);

    return PAGE_INSERTIONS.map((insertion) => ({
      ...insertion,
      run() {
        editor.view.dispatch(editor.state.tr.setSelection(lastLine));
        insertion.run(editor);
      },
    }));
  }

  return (
    <div ref={gutter} className="gutter">
      <Menu
        editor={editor}
        entries={insertions}
        open={menu === 'insert'}
        onOpenChange={(open) => setMenu(open ? 'insert' : null)}
      >
        <button type="button" aria-label="Insert below" className="max-sm:hidden">
          <Plus />
        </button>
      </Menu>
      <Menu
        editor={editor}
        entries={() => blockMenu(editor, target.current)}
        open={menu === 'block'}
        onOpenChange={(open) => setMenu(open ? 'block' : null)}
      >
        <button
          type="button"
          aria-label="Drag to move, or press for more"
          className="cursor-grab touch-none"
          onPointerDown={(event) => {
            // The menu opens on release, if this turns out to be no drag.
            event.preventDefault();
            dragBlock(editor, target.current, event.nativeEvent, () =>
              setMenu(menu ? null : 'block'),
            );
          }}
        >
          <GripVertical />
        </button>
      </Menu>
    </div>
  );
}
