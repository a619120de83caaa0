import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { ReactNode } from 'react';
import { Button, Dialog } from '../../components/index.ts';
import { editor } from '../this-tab.ts';
import { StoryFacts } from './StoryFacts.tsx';

/** The id of the block whose reports fill the dialog. */
export const $reportsOf = atom<string | null>(null);

/** For screens that have no room beside the story. */
export function ReportsButton({ id }: { id: string }): ReactNode {
  return (
    <Button size="small" className="mt-2 lg:hidden" onClick={() => $reportsOf.set(id)}>
      Reports and CVEs
    </Button>
  );
}

export function ReportsDialog(): ReactNode {
  const id = useStore($reportsOf);
  const block = useStore(editor.$state).form.blocks.find((other) => other.id === id);
  if (!block || !('groupId' in block)) return null;

  return (
    <Dialog open onOpenChange={() => $reportsOf.set(null)} title="Reports and CVEs">
      <StoryFacts block={block} />
    </Dialog>
  );
}
