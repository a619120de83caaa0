import { useStore } from '@nanostores/react';
import { Search } from 'lucide-react';
import { atom } from 'nanostores';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { useQuery } from '../api/index.ts';
import { useFocusReturn } from '../components/Dialog.tsx';
import { LoadError, toastError } from '../components/index.ts';
import { type Command, findCommands } from './commands.ts';
import { useOfferedTabs } from './tabs.ts';

export const $isJumping = atom(false);

/** In a text, Ctrl+K makes a link or deletes a line. Another dialog may hold a half-filled form. */
const KEEPS_ITS_KEYS =
  'input:not([type=checkbox], [type=radio]), textarea, [contenteditable=true], [role=dialog], [role=alertdialog]';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Ctrl+K: any place, issue or action by a few letters of its name. */
export function JumpDialog(): ReactNode {
  const isOpen = useStore($isJumping);
  const focusReturn = useFocusReturn();

  useEffect(() => {
    function onKeyDown(event: globalThis.KeyboardEvent): void {
      const { ctrlKey, metaKey, shiftKey, altKey, key, target } = event;
      if (!(ctrlKey || metaKey) || shiftKey || altKey || key.toLowerCase() !== 'k') return;
      if (!$isJumping.get() && target instanceof Element && target.closest(KEEPS_ITS_KEYS)) return;

      event.preventDefault();
      $isJumping.set(!$isJumping.get());
    }

    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <Dialog.Root open={isOpen} onOpenChange={$isJumping.set}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-black/40" />
        <Dialog.Content
          aria-describedby={undefined}
          {...focusReturn}
          className="card fixed inset-x-3 top-3 z-50 mx-auto max-w-xl overflow-hidden rounded-xl p-0 shadow-2xl outline-none sm:top-[14vh]"
        >
          <Dialog.Title className="sr-only">Jump to</Dialog.Title>
          <Finder />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Finder(): ReactNode {
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const issues = useQuery('GET /api/admin/newsletters', { query: { view: 'brief' } });

  const commands = findCommands(typed, useOfferedTabs(), issues.data ?? []);
  const active = Math.min(place, commands.length - 1);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;

    event.preventDefault();
    if (!step) return void run(commands[active]);

    const next = (active + step + commands.length) % commands.length;
    setPlace(next);
    document.getElementById(`jump-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function option(command: Command): ReactNode {
    const { label, note, icon: Icon } = command;
    const index = commands.indexOf(command);

    return (
      <button
        key={index}
        id={`jump-${index}`}
        type="button"
        role="option"
        tabIndex={-1}
        aria-selected={index === active}
        onPointerMove={() => setPlace(index)}
        onClick={() => run(command)}
        className="place scroll-my-8 font-normal text-ink text-sm hover:bg-transparent aria-selected:bg-ink/7 lg:h-9"
      >
        <Icon className="text-muted" />
        <span className="flex-1 truncate">{label}</span>
        {note && <span className="text-muted text-xs max-sm:hidden">{note}</span>}
      </button>
    );
  }

  return (
    <>
      <div className="flex items-center gap-2.5 border-b px-4.5">
        <Search className="size-4 shrink-0 text-muted" />
        <input
          role="combobox"
          aria-label="Place, issue or action"
          aria-expanded
          aria-autocomplete="list"
          aria-controls="jump-list"
          aria-activedescendant={`jump-${active}`}
          placeholder="Jump to a place, an issue or an action"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setPlace(0);
          }}
          onKeyDown={onKeyDown}
          className="h-12 min-w-0 flex-1 text-base outline-none placeholder:text-muted"
        />
        <Dialog.Close className="key py-1">
          <span className="sr-only">Close: </span>
          Esc
        </Dialog.Close>
      </div>
      <div
        key={typed}
        id="jump-list"
        role="listbox"
        aria-label="Results"
        className="max-h-[min(26rem,60dvh)] overflow-y-auto p-2"
      >
        {[...Map.groupBy(commands, ({ group }) => group)].map(([group, members]) => (
          <fieldset key={group} aria-label={group} className="min-w-0">
            <p aria-hidden className="px-2.5 pt-2 pb-1 text-muted text-xs">
              {group}
            </p>
            {members.map(option)}
          </fieldset>
        ))}
      </div>
      {issues.error && (
        <LoadError
          title="Failed to fetch newsletters"
          error={issues.error}
          onRetry={issues.reload}
        />
      )}
    </>
  );
}

async function run(command: Command | undefined): Promise<void> {
  $isJumping.set(false);
  try {
    await command?.run();
  } catch (error) {
    toastError(`“${command?.label}” failed`, error);
  }
}
