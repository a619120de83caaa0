import { type Editor, Extension } from '@tiptap/core';
import { atom } from 'nanostores';

/** The editor whose link dialog is open. */
export const $editsLink = atom<Editor | null>(null);

export const LinkKeys = Extension.create({
  name: 'linkKeys',

  addKeyboardShortcuts: () => ({
    'Mod-k': ({ editor }) => {
      $editsLink.set(editor);
      return true;
    },
  }),
});
