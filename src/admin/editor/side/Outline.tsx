import { useStore } from '@nanostores/react';
import { memo, type ReactNode } from 'react';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import { Card, classes } from '../../components/index.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

/** The way around a long issue. */
export function Outline(): ReactNode {
  const titled = useStore(editor.$state).form.blocks.filter((block) => 'title' in block);
  if (titled.length < 3) return null;

  return (
    <Card title="In this issue" className="max-lg:hidden">
      <ol className="-mx-2 -mt-2">
        {titled.map(({ id, kind, title }) => (
          <Entry key={id} id={id} kind={kind} title={title} />
        ))}
      </ol>
    </Card>
  );
}

type EntryProps = Pick<IssueBlock, 'id' | 'kind'> & { title: string };

const Entry = memo(({ id, kind, title }: EntryProps) => (
  <li>
    <button
      type="button"
      className={classes(
        'block w-full truncate rounded-md px-2 py-1 text-left hover:bg-sunken',
        kind === 'heading' ? 'font-semibold' : 'text-muted',
      )}
      onClick={() => goTo({ field: 'title', blockId: id })}
    >
      {title || 'Untitled'}
    </button>
  </li>
));
