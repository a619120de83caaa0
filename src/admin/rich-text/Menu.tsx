import type { Editor } from '@tiptap/core';
import type { LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';

export interface MenuEntry {
  label: string;
  icon: LucideIcon;
  hint?: string;
  run(editor: Editor): void;
}

interface Props extends Pick<Radix.DropdownMenuProps, 'open' | 'onOpenChange'> {
  editor: Editor;
  /** Asked for when the menu opens. */
  entries(): MenuEntry[];
  /** The button. */
  children: ReactNode;
}

/** Commands for the text, which gets the focus back when the menu closes. */
export function Menu({ editor, entries, children, ...state }: Props): ReactNode {
  const chosen = useRef<MenuEntry>(undefined);

  function runChosen(event: Event): void {
    const entry = chosen.current;
    chosen.current = undefined;
    event.preventDefault();
    if (entry || document.activeElement === document.body) editor.view.focus();
    entry?.run(editor);
  }

  return (
    <Radix.Root modal={false} {...state}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className="menu z-40 max-h-(--radix-dropdown-menu-content-available-height)"
          onCloseAutoFocus={runChosen}
        >
          <Entries
            entries={entries}
            onChoose={(entry) => {
              chosen.current = entry;
            }}
          />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function Entries({
  entries,
  onChoose,
}: Pick<Props, 'entries'> & { onChoose(entry: MenuEntry): void }): ReactNode {
  return entries().map((entry, index) => (
    <Radix.Item key={index} className="menu-item" onSelect={() => onChoose(entry)}>
      <entry.icon />
      <span className="truncate">{entry.label}</span> <small>{entry.hint}</small>
    </Radix.Item>
  ));
}
