import { useStore } from '@nanostores/react';
import { Keyboard, ListChecks, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../lib/text.ts';
import { Button, IconButton } from '../components/index.ts';
import { $currentBlocks } from '../editor/for-other-tabs.ts';
import { openInPane, TOOLS } from './open-story.ts';
import { $desk } from './rows.ts';
import { $helpOpen } from './shortcuts.ts';
import { $undoSteps, undo } from './undo.ts';

export function ListFooter(): ReactNode {
  const { rows, remaining } = useStore($desk);
  const canUndo = useStore($undoSteps).length > 0;
  const picked = useStore($currentBlocks).filter((block) => 'groupId' in block).length;
  const stories = (rows ?? []).filter(({ followUp }) => !followUp).length + remaining;

  return (
    <div className="flex items-center border-t py-1 pr-2 pl-4">
      <p role="status" className="mr-auto truncate text-muted text-xs">
        {rows && counted(stories, 'story', 'stories')}
      </p>
      <Button variant="ghost" size="small" icon={ListChecks} onClick={() => openInPane(TOOLS)}>
        {picked > 0 ? `${picked} in the draft` : 'Draft and tools'}
      </Button>
      <IconButton size="small" icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
      <IconButton
        size="small"
        icon={Keyboard}
        label="Shortcuts"
        onClick={() => $helpOpen.set(true)}
        className="max-sm:hidden"
      />
    </div>
  );
}
