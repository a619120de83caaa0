import { useStore } from '@nanostores/react';
import { type Editor, EditorContent } from '@tiptap/react';
import { type ReactNode, useEffect } from 'react';
import { Hints } from '../../rich-text/Hints.tsx';
import { SelectionToolbar } from '../../rich-text/SelectionToolbar.tsx';
import { $page, $showsSource } from '../view.ts';
import { $announcement } from './block-commands.ts';
import { Gutter } from './Gutter.tsx';
import { PAGE_TOOLS } from './insertions.ts';
import { MarkdownSource } from './MarkdownSource.tsx';
import { MARK_KEYS } from './marking.ts';
import { HINTS_ID } from './page-editor.ts';
import { reveal } from './reveal.ts';
import { SelectionBar } from './SelectionBar.tsx';
import { tabFromCaret } from './tab-order.ts';

const BLOCK_HINTS = [
  ['Move a block', 'Alt+↑ or ↓'],
  ['Select blocks', `Mod+click or ${MARK_KEYS}`],
  ['Block menu', 'Mod+/'],
  ['To a story’s source and back', 'Tab and Esc'],
  ['To the panel and back', 'Mod+. and Esc'],
];

/** All the blocks of the issue, as one text. */
export function PageText({ editor }: { editor: Editor }): ReactNode {
  const showsSource = useStore($showsSource);
  const announcement = useStore($announcement);

  useEffect(() => {
    $page.set({ reveal: (place) => reveal(editor, place) });
    return () => $page.set(null);
  }, [editor]);

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the text inside */}
      <div
        hidden={showsSource}
        className="page-frame"
        onKeyDown={(event) => tabFromCaret(editor.view, event)}
      >
        <EditorContent editor={editor} />
        <Gutter editor={editor} />
        <SelectionToolbar editor={editor} tools={PAGE_TOOLS} />
        <SelectionBar editor={editor} />
      </div>
      {showsSource && <MarkdownSource />}
      <div className="border-t pt-3">
        <Hints id={HINTS_ID} more={BLOCK_HINTS} />
      </div>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </>
  );
}
