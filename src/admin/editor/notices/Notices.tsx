import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { editor } from '../this-tab.ts';
import { ConflictNotice } from './ConflictNotice.tsx';
import { CopyOffers } from './CopyOffers.tsx';
import { ReadyBanner } from './ReadyBanner.tsx';
import { SetAsideNotice } from './SetAsideNotice.tsx';

/** What the editor should know about the open issue and its saving. Mostly that is nothing. */
export function Notices(): ReactNode {
  return (
    <>
      <ReadyBanner />
      <ConflictNotice />
      <CopyOffers />
      <SetAsideNotice key={useStore(editor.$workingCopy).key} />
    </>
  );
}
