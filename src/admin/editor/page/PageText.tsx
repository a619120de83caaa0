import { useStore } from '@nanostores/react';
import { type Editor, EditorContent } from '@tiptap/react';
import { GripVertical } from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../../components/index.ts';
import { Hints } from '../../rich-text/Hints.tsx';
import { Menu } from '../../rich-text/Menu.tsx';
import { Toolbar } from '../../rich-text/Toolbar.tsx';
import { spellKeys } from '../../rich-text/tools.ts';
import { $page, $showsSource } from '../view.ts';
import { $announcement } from './block-commands.ts';
import { blockMenu } from './block-menu.ts';
import { Gutter } from './Gutter.tsx';
import { PAGE_INSERTIONS, PAGE_TOOLS } from './insertions.ts';
import { MarkdownSource } from './MarkdownSource.tsx';
import { MARK_KEYS, selectedBlocks } from './marking.ts';
import { HINTS_ID } from './page-editor.ts';
import { reveal } from './reveal.ts';
import { SelectionBar } from './SelectionBar.tsx';

export function PageToolbar({ editor }: { editor: Editor }): ReactNode {
  const showsSource = useStore($showsSource);

  return (
    <Toolbar
      editor={editor}
      insertions={PAGE_INSERTIONS}
      blockTools={PAGE_TOOLS}
      showsSource={showsSource}
      onToggleSource={() => $showsSource.set(!showsSource)}
    >
      <Menu editor={editor} entries={() => blockMenu(editor, selectedBlocks(editor.state))}>
        <Radix.Button asChild disabled={showsSource}>
          <Button variant="ghost" size="small" icon={GripVertical} className="max-sm:px-2">
            <span className="max-sm:sr-only">Block</span>
          </Button>
        </Radix.Button>
      </Menu>
    </Toolbar>
  );
}

/** All the blocks of the issue, as one text. */
export function PageText({ editor }: { editor: Editor }): ReactNode {
  const showsSource = useStore($showsSource);

  useEffect(() => {
    $page.set({
      reveal: (place) => reveal(editor, place),
    });
    return () => $page.set(null);
  }, [editor]);

  return (
    <>
      <div hidden={showsSource} className="page-frame">
        <EditorContent editor={editor} />
        <Gutter editor={editor} />
        <SelectionBar editor={editor} />
      </div>
      {showsSource && <MarkdownSource />}
      <Hints
        id={HINTS_ID}
        more={[
          ['Move', spellKeys('Alt+↑ or ↓')],
          ['Select blocks', spellKeys(`Mod+click or ${MARK_KEYS}`)],
          ['Block menu', spellKeys('Mod+/')],
        ]}
      />
      <p aria-live="polite" className="sr-only">
        {useStore($announcement)}
      </p>
    </>
  );
}
