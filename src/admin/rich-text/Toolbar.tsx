import { type Editor, useEditorState } from '@tiptap/react';
import { Link, Plus, Superscript } from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button, Tooltip } from '../components/index.ts';
import { FootnoteDialog } from './FootnoteDialog.tsx';
import { editFootnote } from './footnotes.ts';
import { type Insertion, TEXT_INSERTIONS } from './insert/insertions.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { $editsLink } from './links.ts';
import { Menu } from './Menu.tsx';
import { TableMenu } from './TableMenu.tsx';
import { BLOCK_TOOLS, HISTORY_TOOLS, MARK_TOOLS, spellKeys, type Tool } from './tools.ts';

interface Props {
  editor: Editor;
  showsSource: boolean;
  onToggleSource(): void;
  insertions?: Insertion[];
  blockTools?: Tool[];
  /** More buttons, after Insert. */
  children?: ReactNode;
}

/** One stop for Tab; the arrow keys move within it. It brings the dialogs that its buttons open. */
export function Toolbar(props: Props): ReactNode {
  const { editor, showsSource, insertions = TEXT_INSERTIONS, blockTools = BLOCK_TOOLS } = props;

  const button = (tool: Omit<Tool, 'run'>, onPress: () => void): ReactNode => (
    <ToolButton
      key={tool.label}
      editor={editor}
      tool={tool}
      disabled={showsSource}
      onPress={onPress}
    />
  );
  const buttons = (tools: Tool[]): ReactNode =>
    tools.map((tool) => button(tool, () => tool.run(editor.chain().focus()).run()));
  const separator = <Radix.Separator className="mx-1 h-5 w-px shrink-0 bg-line" />;

  return (
    <>
      <Radix.Root aria-label="Formatting" className="rich-text-toolbar">
        <Menu editor={editor} entries={() => insertions}>
          <Radix.Button asChild disabled={showsSource}>
            <Button variant="ghost" size="small" icon={Plus} className="max-sm:px-2">
              <span className="max-sm:sr-only">Insert</span>
            </Button>
          </Radix.Button>
        </Menu>
        {props.children}
        <TableMenu editor={editor} />
        {buttons(HISTORY_TOOLS)}
        {separator}
        {buttons(MARK_TOOLS)}
        {button({ label: 'Link', icon: Link, keys: 'Mod+K', active: ['link'] }, () =>
          $editsLink.set(editor),
        )}
        {button({ label: 'Footnote', icon: Superscript, keys: 'Mod+Alt+F' }, () =>
          editFootnote(editor),
        )}
        {separator}
        {buttons(blockTools)}
        <Radix.Button asChild>
          <Button
            variant="ghost"
            size="small"
            className="ml-auto"
            aria-pressed={showsSource}
            onClick={props.onToggleSource}
          >
            Markdown
          </Button>
        </Radix.Button>
      </Radix.Root>
      <LinkDialog editor={editor} />
      <FootnoteDialog editor={editor} />
    </>
  );
}

interface ToolButtonProps {
  editor: Editor;
  tool: Omit<Tool, 'run'>;
  disabled: boolean;
  onPress(): void;
}

function ToolButton({ editor, tool, disabled, onPress }: ToolButtonProps): ReactNode {
  const { label, icon, keys, active } = tool;
  const pressed = useEditorState({ editor, selector: () => active && editor.isActive(...active) });

  return (
    <Tooltip text={keys ? `${label} (${spellKeys(keys)})` : label}>
      <Radix.Button asChild disabled={disabled}>
        <Button
          variant="ghost"
          size="small"
          className="aspect-square px-0"
          icon={icon}
          aria-label={label}
          aria-pressed={pressed}
          // The caret stays in the text, and a phone's keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onPress}
        />
      </Radix.Button>
    </Tooltip>
  );
}
