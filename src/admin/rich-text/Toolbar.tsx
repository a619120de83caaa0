import { type Editor, useEditorState } from '@tiptap/react';
import { Link, Plus, Superscript } from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button, Tooltip } from '../components/index.ts';
import { FootnoteDialog } from './FootnoteDialog.tsx';
import { editFootnote } from './footnotes.ts';
import { TEXT_INSERTIONS } from './insert/insertions.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { $editsLink } from './links.ts';
import { Menu } from './Menu.tsx';
import { TableMenu } from './TableMenu.tsx';
import { BLOCK_TOOLS, HISTORY_TOOLS, MARK_TOOLS, spellKeys, type Tool } from './tools.ts';

const LINK: Omit<Tool, 'run'> = { label: 'Link', icon: Link, keys: 'Mod+K', active: ['link'] };
const FOOTNOTE = { label: 'Footnote', icon: Superscript, keys: 'Mod+Alt+F' };
const SEPARATOR = <Radix.Separator className="mx-1 h-5 w-px shrink-0 bg-line" />;

interface Props {
  editor: Editor;
  showsSource: boolean;
  onToggleSource(): void;
}

/** One stop for Tab; the arrow keys move within it. It brings the dialogs that its buttons open. */
export function Toolbar({ editor, showsSource, onToggleSource }: Props): ReactNode {
  return (
    <>
      <Radix.Root aria-label="Formatting" className="rich-text-toolbar">
        <Menu editor={editor} entries={() => TEXT_INSERTIONS}>
          <Radix.Button asChild disabled={showsSource}>
            <Button variant="ghost" size="small" icon={Plus} className="max-sm:px-2">
              <span className="max-sm:sr-only">Insert</span>
            </Button>
          </Radix.Button>
        </Menu>
        <TableMenu editor={editor} />
        <ToolButtons editor={editor} tools={HISTORY_TOOLS} disabled={showsSource} />
        {SEPARATOR}
        <FormatButtons editor={editor} blockTools={BLOCK_TOOLS} disabled={showsSource} />
        <Radix.Button asChild>
          <Button
            variant="ghost"
            size="small"
            className="ml-auto"
            aria-pressed={showsSource}
            onClick={onToggleSource}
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

interface ButtonsProps {
  editor: Editor;
  disabled?: boolean;
}

export function FormatButtons({
  blockTools,
  ...shared
}: ButtonsProps & { blockTools: Tool[] }): ReactNode {
  return (
    <>
      <ToolButtons {...shared} tools={MARK_TOOLS} />
      <ToolButton {...shared} tool={LINK} onPress={() => $editsLink.set(shared.editor)} />
      <ToolButton {...shared} tool={FOOTNOTE} onPress={() => editFootnote(shared.editor)} />
      {SEPARATOR}
      <ToolButtons {...shared} tools={blockTools} />
    </>
  );
}

export function ToolButtons({ tools, ...shared }: ButtonsProps & { tools: Tool[] }): ReactNode {
  return tools.map((tool) => (
    <ToolButton
      key={tool.label}
      {...shared}
      tool={tool}
      onPress={() => tool.run(shared.editor.chain().focus()).run()}
    />
  ));
}

interface ToolButtonProps extends ButtonsProps {
  tool: Omit<Tool, 'run'>;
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
