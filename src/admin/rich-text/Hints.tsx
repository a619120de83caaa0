import type { ReactNode } from 'react';
import { spellKeys } from './tools.ts';

export function Hints({ id, more = [] }: { id: string; more?: string[][] }): ReactNode {
  const hints = [
    ['Insert', '/ on an empty line'],
    ['Bold', spellKeys('Mod+B')],
    ['Italic', spellKeys('Mod+I')],
    ['Links', spellKeys('Mod+K')],
    ['Headings', '## and a space'],
    ['Lists', '- or 1. and a space'],
    ['Line breaks', 'Shift+Enter'],
    ...more,
  ];

  return (
    <div id={id} className="mt-2 space-y-1 text-muted text-xs">
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {hints.map(([what, how]) => (
          <li key={what}>
            {what}: <kbd className="font-sans text-ink">{how}</kbd>
          </li>
        ))}
      </ul>
      <p>
        Paste from web pages, Word or Google Docs: headings, links, lists, tables and emphasis are
        kept. Paste or drop a picture to add it.
      </p>
    </div>
  );
}
