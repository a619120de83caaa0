import type { ChainedCommands } from '@tiptap/core';
import {
  Bold,
  Code,
  Heading2,
  Heading3,
  Italic,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  Redo2,
  SquareCode,
  Strikethrough,
  TextQuote,
  Undo2,
} from 'lucide-react';

export interface Tool {
  label: string;
  icon: LucideIcon;
  /** `Mod` is Command on Apple's systems and Control elsewhere. */
  keys?: string;
  /** The mark or node, with its attributes, inside which the button is pressed. */
  active?: [name: string, attributes?: object];
  run(chain: ChainedCommands): ChainedCommands;
}

export const MARK_TOOLS: Tool[] = [
  {
    label: 'Bold',
    icon: Bold,
    keys: 'Mod+B',
    active: ['bold'],
    run: (chain) => chain.toggleBold(),
  },
  {
    label: 'Italic',
    icon: Italic,
    keys: 'Mod+I',
    active: ['italic'],
    run: (chain) => chain.toggleItalic(),
  },
  {
    label: 'Strikethrough',
    icon: Strikethrough,
    keys: 'Mod+Shift+S',
    active: ['strike'],
    run: (chain) => chain.toggleStrike(),
  },
  {
    label: 'Inline code',
    icon: Code,
    keys: 'Mod+E',
    active: ['code'],
    run: (chain) => chain.toggleCode(),
  },
];

export const BLOCK_TOOLS: Tool[] = [
  {
    label: 'Heading',
    icon: Heading2,
    keys: 'Mod+Alt+2',
    active: ['heading', { level: 2 }],
    run: (chain) => chain.toggleHeading({ level: 2 }),
  },
  {
    label: 'Subheading',
    icon: Heading3,
    keys: 'Mod+Alt+3',
    active: ['heading', { level: 3 }],
    run: (chain) => chain.toggleHeading({ level: 3 }),
  },
  {
    label: 'Bulleted list',
    icon: List,
    keys: 'Mod+Shift+8',
    active: ['bulletList'],
    run: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'Numbered list',
    icon: ListOrdered,
    keys: 'Mod+Shift+7',
    active: ['orderedList'],
    run: (chain) => chain.toggleOrderedList(),
  },
  {
    label: 'Quote',
    icon: TextQuote,
    keys: 'Mod+Shift+B',
    active: ['blockquote'],
    run: (chain) => chain.toggleBlockquote(),
  },
  {
    label: 'Code block',
    icon: SquareCode,
    keys: 'Mod+Alt+C',
    active: ['codeBlock'],
    run: (chain) => chain.toggleCodeBlock(),
  },
  { label: 'Divider', icon: Minus, run: (chain) => chain.setHorizontalRule() },
];

export const HISTORY_TOOLS: Tool[] = [
  { label: 'Undo', icon: Undo2, keys: 'Mod+Z', run: (chain) => chain.undo() },
  { label: 'Redo', icon: Redo2, keys: 'Mod+Shift+Z', run: (chain) => chain.redo() },
];

export function spellKeys(keys: string): string {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return isApple ? keys.replace('Mod', '⌘').replace('Alt', '⌥') : keys.replace('Mod', 'Ctrl');
}
