import type { Editor } from '@tiptap/core';
import { createTable } from '@tiptap/extension-table';
import { Image, Table } from 'lucide-react';
import { PICTURE_TYPES } from '../../../lib/media.ts';
import type { MenuEntry } from '../Menu.tsx';
import { uploadingPicture } from '../pictures/uploads.ts';
import { BLOCK_TOOLS } from '../tools.ts';
import { placeBlocks } from './place-blocks.ts';

/** An entry of the `/` menu and of the + button. */
export interface Insertion extends MenuEntry {
  /** Other words that find it. */
  keywords?: string;
}

/** What any markdown text can hold. */
export const TEXT_INSERTIONS: Insertion[] = [
  {
    label: 'Picture',
    icon: Image,
    hint: 'Or paste or drop one',
    keywords: 'image chart screenshot photo',
    run: choosePictures,
  },
  {
    label: 'Table',
    icon: Table,
    hint: 'Or paste one',
    run: ({ view, schema }) => placeBlocks(view, [createTable(schema, 3, 3, true)]),
  },
  ...BLOCK_TOOLS.map(({ label, icon, run }) => ({
    label,
    icon,
    run(editor: Editor) {
      placeBlocks(editor.view, [editor.schema.node('paragraph')]);
      run(editor.chain()).run();
    },
  })),
];

export function matching(insertions: Insertion[], typed: string): Insertion[] {
  const start = typed.toLowerCase();
  const finds = (words = ''): boolean => ` ${words.toLowerCase()}`.includes(` ${start}`);
  const bestFirst = [
    ...insertions.filter(({ label }) => label.toLowerCase().startsWith(start)),
    ...insertions.filter(({ label }) => finds(label)),
    ...insertions.filter(({ keywords }) => finds(keywords)),
  ];
  return [...new Set(bestFirst)];
}

function choosePictures({ view, schema }: Editor): void {
  const chooser = document.createElement('input');
  chooser.type = 'file';
  chooser.multiple = true;
  chooser.accept = Object.values(PICTURE_TYPES).join();
  chooser.onchange = () => {
    const pictures = [...(chooser.files ?? [])].map((file) => uploadingPicture(file, schema));
    if (pictures.length > 0) placeBlocks(view, pictures);
  };
  chooser.click();
}
