import type { Editor } from '@tiptap/core';
import { Selection } from '@tiptap/pm/state';
import { GripVertical, Plus } from 'lucide-react';
import {
  type ReactNode,
  type PointerEvent as ReactPointerEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Menu, type MenuEntry } from '../../rich-text/Menu.tsx';
import { indexAtCaret, positionOf } from './arrange.ts';
import { blockMenu } from './block-menu.ts';
import { boxesOf, dragBlocks } from './drag.ts';
import { PAGE_INSERTIONS } from './insertions.ts';
import { selectedBlocks, toggleMark } from './marking.ts';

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

    function openByKeys(event: KeyboardEvent): void {
      // Some keyboards have the slash on Shift+7, which starts a list.
      if (event.defaultPrevented || event.key !== '/' || !(event.ctrlKey || event.metaKey)) return;

      event.preventDefault();
      standBeside(selectedBlocks(editor.state)[0] ?? 0);
      setMenu('block');
    }

    // A picture that arrives, or a narrower window, moves the blocks.
    const resizing = new ResizeObserver(followCaret);
    resizing.observe(frame);
    frame.addEventListener('pointermove', followPointer);
    frame.addEventListener('keydown', openByKeys);
    editor.on('transaction', followToOtherBlock);
    return () => {
      resizing.disconnect();
      frame.removeEventListener('pointermove', followPointer);
      frame.removeEventListener('keydown', openByKeys);
      editor.off('transaction', followToOtherBlock);
    };
  }, [editor, menu]);

  /** The block that it stands beside, with the others if that one is selected. */
  function meant(): number[] {
    const selected = selectedBlocks(editor.state);
    return selected.includes(target.current) ? selected : [target.current];
  }

  function grip(event: ReactPointerEvent): void {
    // The menu opens on release, if this turns out to be no drag.
    event.preventDefault();

    if (event.shiftKey || event.ctrlKey || event.metaKey) {
      toggleMark(editor.view, target.current, { extend: event.shiftKey });
      editor.view.focus();
    } else dragBlocks(editor, meant(), event.nativeEvent, () => setMenu(menu ? null : 'block'));
  }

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
        <button type="button" aria-label="Insert below">
          <Plus />
        </button>
      </Menu>
      <Menu
        editor={editor}
        entries={() => blockMenu(editor, meant())}
        open={menu === 'block'}
        onOpenChange={(open) => setMenu(open ? 'block' : null)}
      >
        <button
          type="button"
          aria-label="Drag to move, or press for more"
          className="cursor-grab touch-none"
          aria-keyshortcuts="Control+/ Meta+/"
          onPointerDown={grip}
        >
          <GripVertical />
        </button>
      </Menu>
    </div>
  );
}
