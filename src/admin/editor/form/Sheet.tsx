import type { Editor } from '@tiptap/core';
import type { ReactNode } from 'react';
import { PageText } from '../page/PageText.tsx';
import { Masthead } from './Masthead.tsx';
import { StoriesBar } from './StoriesBar.tsx';

/** The page to write on. Each part follows the form by itself, so a keystroke never renders the text. */
export function Sheet({ page, hidden }: { page: Editor; hidden: boolean }): ReactNode {
  return (
    <div hidden={hidden} className="sheet">
      <Masthead />
      <StoriesBar />
      <PageText editor={page} />
    </div>
  );
}
