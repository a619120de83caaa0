import type { ReactNode } from 'react';
import { PageText, PageToolbar } from '../page/PageText.tsx';
import { pageEditorOf } from '../page/page-editor.ts';
import { ResetButton } from '../ResetButton.tsx';
import type { WorkingCopy } from '../state/working-copy.ts';
import { CorrectionCard } from './CorrectionCard.tsx';
import { Masthead } from './Masthead.tsx';
import { StoriesBar } from './StoriesBar.tsx';
import { Topics } from './Topics.tsx';

/** The page to write on. Each part follows the form by itself, so a keystroke never renders the text. */
export function Sheet({ workingCopy }: { workingCopy: WorkingCopy }): ReactNode {
  const editor = pageEditorOf(workingCopy);

  return (
    <div className="space-y-4">
      <CorrectionCard />
      <div className="sheet">
        <PageToolbar editor={editor} />
        <div className="sheet-column">
          <Masthead />
          <StoriesBar />
          <PageText editor={editor} />
          <Topics />
        </div>
      </div>
      <ResetButton />
    </div>
  );
}
