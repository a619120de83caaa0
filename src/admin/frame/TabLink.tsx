import { Tabs } from 'radix-ui';
import type { MouseEvent, ReactNode } from 'react';
import { focusQuietly } from '../components/Tabs.tsx';
import type { TabId } from '../navigation.ts';
import { TABS } from './tabs.ts';

/** A tab is also a link, so that the Desk can be opened beside the editor. */
export function TabLink({ id, inBar = false }: { id: TabId; inBar?: boolean }): ReactNode {
  const { icon: Icon, label, shortLabel = label } = TABS[id];

  return (
    <Tabs.Trigger
      asChild
      value={id}
      aria-label={label}
      onMouseDown={(event) =>
        opensElsewhere(event) ? event.preventDefault() : focusQuietly(event)
      }
      onClick={(event) => opensElsewhere(event) || event.preventDefault()}
    >
      <a href={`?tab=${id}`} className={inBar ? 'bar-place' : 'place'}>
        <Icon />
        {inBar ? shortLabel : label}
      </a>
    </Tabs.Trigger>
  );
}

function opensElsewhere({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return ctrlKey || metaKey || shiftKey;
}
