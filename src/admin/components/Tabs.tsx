import { Tabs as Radix } from 'radix-ui';
import type { MouseEvent, ReactNode } from 'react';

interface TabsProps<Id extends string> {
  /** Names the list for screen readers. */
  label: string;
  value: Id;
  onChange(id: Id): void;
  tabs: readonly { id: Id; label: ReactNode }[];
  /** The content of the open tab. */
  children: ReactNode;
}

/** Inner tabs. */
export function Tabs<Id extends string>({
  label,
  value,
  onChange,
  tabs,
  children,
}: TabsProps<Id>): ReactNode {
  return (
    <Radix.Root value={value} onValueChange={(id) => onChange(id as Id)}>
      <Radix.List
        aria-label={label}
        className="mb-4 flex gap-x-3 overflow-x-auto shadow-[inset_0_-1px_var(--line)] sm:gap-x-6"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.id}
            value={tab.id}
            onMouseDown={focusQuietly}
            className="h-9 whitespace-nowrap border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink max-sm:text-small max-sm:tracking-tight max-[24rem]:text-xs"
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={value}>{children}</Radix.Content>
    </Radix.Root>
  );
}

/** Radix focuses a pressed tab by script, which would draw the keyboard's ring for a mouse. */
export function focusQuietly({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.focus({ focusVisible: false });
}
