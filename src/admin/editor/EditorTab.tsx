import { useStore } from '@nanostores/react';
import type { Editor } from '@tiptap/core';
import { type ReactNode, useEffect } from 'react';
import { Footer } from '../components/Footer.tsx';
import { Loading } from '../components/index.ts';
import { Masthead } from './form/Masthead.tsx';
import { StoriesBar } from './form/StoriesBar.tsx';
import { useIssueInAddress, useSaveShortcut, useStatusUpdates } from './hooks.ts';
import { Notices } from './notices/Notices.tsx';
import { Preview } from './Preview.tsx';
import { PageText } from './page/PageText.tsx';
import { pageEditorOf } from './page/page-editor.ts';
import { Publishing } from './publishing/Publishing.tsx';
import { Panel } from './side/Panel.tsx';
import { Toolbar } from './Toolbar.tsx';
import { $hasResumed, editor, startEditor } from './this-tab.ts';
import { $screen } from './view.ts';

export function EditorTab(): ReactNode {
  useEffect(() => void startEditor(), []);
  return useStore($hasResumed) ? <Workspace /> : <Loading>Loading the editor...</Loading>;
}

function Workspace(): ReactNode {
  const workingCopy = useStore(editor.$workingCopy);
  const screen = useStore($screen);

  const isArriving = useIssueInAddress();
  useSaveShortcut();
  useStatusUpdates();
  if (isArriving) return <Loading>Loading the editor...</Loading>;

  const page = pageEditorOf(workingCopy);
  return (
    <div key={workingCopy.key} className="whole-frame">
      <Toolbar page={page} />
      <div className="workspace">
        <div className="workspace-main">
          <div className="editor-notices">
            <Notices />
          </div>
          {screen === 'preview' && <Preview />}
          {screen === 'publish' && <Publishing />}
          {/* Hidden rather than removed: a long issue takes a while to draw. */}
          <Sheet page={page} hidden={screen !== 'write'} />
        </div>
        {screen !== 'publish' && <Panel page={page} />}
      </div>
    </div>
  );
}

/** The page to write on. Each part follows the form by itself, so a keystroke never renders the text. */
function Sheet({ page, hidden }: { page: Editor; hidden: boolean }): ReactNode {
  return (
    <div hidden={hidden} className="sheet">
      <Masthead />
      <StoriesBar />
      <PageText editor={page} />
      <Footer />
    </div>
  );
}
