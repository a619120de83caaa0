import { Quote, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Clipping } from '../../contract/reading.ts';
import { api } from '../api/index.ts';
import { IconButton, toast, toastError } from '../components/index.ts';
import type { Passage } from './quotation.ts';
import { refreshReadings } from './use-reading.ts';

interface Props {
  groupId: number;
  clippings: Clipping[];
  onQuote(passage: Passage): void;
}

export function Clippings({ groupId, clippings, onQuote }: Props): ReactNode {
  if (clippings.length === 0) return null;

  return (
    <ul aria-label="Kept passages" className="space-y-2">
      {clippings.map(({ id, ...passage }) => (
        <li key={id} className="flex items-start gap-1 border-accent border-l-2 pl-3">
          <p className="min-w-0 flex-1 whitespace-pre-line py-1 font-serif text-[0.9375rem] wrap-anywhere">
            {passage.text} <span className="font-sans text-muted text-xs">— {passage.source}</span>
          </p>
          <IconButton
            size="small"
            icon={Quote}
            label="Quote in draft"
            onClick={() => onQuote(passage)}
          />
          <IconButton
            size="small"
            icon={X}
            label="Remove the passage"
            onClick={() => remove(groupId, id, passage)}
          />
        </li>
      ))}
    </ul>
  );
}

export async function keepPassage(id: number, body: Passage): Promise<void> {
  try {
    await api('POST /api/admin/desk/groups/:id/clippings', { params: { id }, body });
    refreshReadings();
    toast({ title: 'Passage kept with the note' });
  } catch (error) {
    toastError('Failed to keep the passage', error);
  }
}

async function remove(groupId: number, id: number, passage: Passage): Promise<void> {
  try {
    await api('DELETE /api/admin/desk/clippings/:id', { params: { id } });
    refreshReadings();
    const action = { label: 'Undo', onClick: () => keepPassage(groupId, passage) };
    toast({ title: 'Passage removed', action });
  } catch (error) {
    toastError('Failed to remove the passage', error);
  }
}
