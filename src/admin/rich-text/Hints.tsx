import type { ReactNode } from 'react';
import { spellKeys } from './tools.ts';

export function Hints({ id, more = [] }: { id: string; more?: string[][] }): ReactNode {
  const hints = [
    ['Insert', '/ on an empty line'],
    ['Bold', 'Mod+B'],
    ['Italic', 'Mod+I'],
    ['Links', 'Mod+K'],
    ['Footnote', 'Mod+Alt+F'],
    ['Headings', '## and a space'],
    ['Lists', '- or 1. and a space'],
    ['Line breaks', 'Shift+Enter'],
    ...more,
  ];

  return (
    <div id={id} className="mt-2 space-y-3 text-muted text-xs">
      <ul className="gap-x-10 space-y-1 sm:columns-2">
        {hints.map(([what, how = '']) => (
          <li key={what} className="flex justify-between gap-3">
            {what} <kbd className="font-sans">{spellKeys(how)}</kbd>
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
