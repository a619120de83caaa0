import { useStore } from '@nanostores/react';
import { map } from 'nanostores';
import pLimit from 'p-limit';
import { type ReactNode, useEffect } from 'react';
import { MAX_NOTE_LENGTH } from '../../contract/beat.ts';
import { api } from '../api/index.ts';
import { toastError } from '../components/index.ts';
import { refreshReadings } from './use-reading.ts';

export const NOTE_ID = 'story-note';

const TYPING_PAUSE_MS = 1000;

/** By story. It outlasts the field, so that neither Back nor a login loses a word. */
const $typed = map<Record<number, string | undefined>>({});
const unsaved = new Set<number>();
const sending = new Set<number>();
const inTurn = pLimit(1);

export function StoryNote({ groupId, note }: { groupId: number; note: string }): ReactNode {
  const typed = useStore($typed)[groupId];

  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(save, TYPING_PAUSE_MS, groupId);
    return () => clearTimeout(timer);
  }, [groupId, typed]);

  useEffect(() => {
    const saveAtOnce = (): void => void send(groupId);
    addEventListener('pagehide', saveAtOnce);
    document.addEventListener('visibilitychange', saveAtOnce);

    return () => {
      removeEventListener('pagehide', saveAtOnce);
      document.removeEventListener('visibilitychange', saveAtOnce);
      save(groupId);
    };
  }, [groupId]);

  // When the stored note changes it shows again, with whatever a saved link has added to it.
  useEffect(() => {
    const isTyping = document.activeElement?.id === NOTE_ID;
    if (!isTyping && !unsaved.has(groupId) && !sending.has(groupId))
      $typed.setKey(groupId, undefined);
  }, [groupId, note]);

  return (
    <textarea
      id={NOTE_ID}
      aria-label="Private note"
      placeholder="Add a private note"
      rows={1}
      maxLength={MAX_NOTE_LENGTH}
      value={typed ?? note}
      onChange={({ target }) => {
        unsaved.add(groupId);
        $typed.setKey(groupId, target.value);
      }}
      onBlur={() => save(groupId)}
      className="control field-sizing-content resize-none border-transparent bg-sunken"
    />
  );
}

/** In turn, so that an earlier text can't overtake a later one. */
function save(groupId: number): void {
  void inTurn(send, groupId);
}

async function send(id: number): Promise<void> {
  const note = $typed.get()[id];
  if (!unsaved.delete(id)) return;

  sending.add(id);
  try {
    const change = { params: { id }, body: { note } };
    await api('PUT /api/admin/desk/groups/:id', change, { keepalive: true });
    refreshReadings();
  } catch (error) {
    unsaved.add(id);
    toastError('Failed to save the note', error, 'It stays in its field, and is tried again.');
  }
  sending.delete(id);
}
