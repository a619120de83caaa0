import { type Editor, isTextSelection } from '@tiptap/core';
import { BubbleMenu, type BubbleMenuProps } from '@tiptap/react/menus';
import { Toolbar as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { FootnoteDialog } from './FootnoteDialog.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { FormatButtons } from './Toolbar.tsx';
import type { Tool } from './tools.ts';

const PLACING: BubbleMenuProps['options'] = {
  // A phone shows its own Copy and Paste above the selection.
  placement: globalThis.matchMedia?.('(pointer: coarse)').matches ? 'bottom' : 'top',
  flip: { padding: { top: 64 } },
  shift: { padding: 8 },
};

/** Not in a title, which takes no formatting. */
const isAtWords: BubbleMenuProps['shouldShow'] = ({ view, state: { selection }, element }) => {
  const hasFocus = view.hasFocus() || element.contains(document.activeElement);
  const { type } = selection.$from.parent;
  const isTitle = type.spec.marks === '' && !type.spec.code;
  return hasFocus && !selection.empty && isTextSelection(selection) && !isTitle;
};

/** Formatting that appears at the selected words. It brings the dialogs that its buttons open. */
export function SelectionToolbar({ editor, tools }: { editor: Editor; tools: Tool[] }): ReactNode {
  return (
    <>
      <BubbleMenu
        editor={editor}
        options={PLACING}
        shouldShow={isAtWords}
        updateDelay={120}
        className="z-18"
      >
        <Radix.Root aria-label="Formatting" className="selection-toolbar">
          <FormatButtons editor={editor} blockTools={tools} />
        </Radix.Root>
      </BubbleMenu>
      <LinkDialog editor={editor} />
      <FootnoteDialog editor={editor} />
    </>
  );
}
