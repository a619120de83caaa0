import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Dialog, Switch } from '../components/index.ts';
import { $helpOpen, $shortcutsOn, SHORTCUTS } from './shortcuts.ts';

const KEYS = [
  ...SHORTCUTS,
  { key: 'Space', does: 'Read on' },
  { key: 'Enter', does: 'Go into the open story' },
];

export function ShortcutsDialog(): ReactNode {
  const open = useStore($helpOpen);
  const on = useStore($shortcutsOn);

  return (
    <Dialog open={open} onOpenChange={$helpOpen.set} title="Keyboard shortcuts">
      <dl className="space-y-1.5">
        {KEYS.map(({ key, does }) => (
          <div key={key} className="flex items-center gap-3">
            <dt className="w-14">
              <kbd className="key">{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Switch
        label="Use these keys"
        checked={on}
        onCheckedChange={$shortcutsOn.set}
        className="mt-5"
      />
    </Dialog>
  );
}
