import type { ReactNode } from 'react';
import type { Insertion } from './insertions.ts';

export const SLASH_LIST_ID = 'slash-list';

export function optionId(index: number): string {
  return `${SLASH_LIST_ID}-${index}`;
}

interface Props {
  items: Insertion[];
  active: number;
  onChoose(insertion: Insertion): void;
}

/** The focus stays in the text, whose keys choose. */
export function SlashList({ items, active, onChoose }: Props): ReactNode {
  return (
    <div id={SLASH_LIST_ID} role="listbox" aria-label="Insert" className="menu max-h-80">
      {items.map((item, index) => (
        <button
          key={item.label}
          id={optionId(index)}
          ref={index === active ? keepInSight : undefined}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          className="menu-item"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(item)}
        >
          <item.icon />
          {item.label} <small>{item.hint}</small>
        </button>
      ))}
    </div>
  );
}

/** Scrolls the list alone: the page must not move. */
function keepInSight(option: HTMLElement | null): void {
  const list = option?.parentElement;
  if (option && list) list.scrollTop = option.offsetTop - list.clientHeight / 2;
}
