import { atom } from 'nanostores';
import type { Link, SavedLink } from '../../contract/reading.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { offerLink } from './waiting-links.ts';

export const $lastSaved = atom<SavedLink | null>(null);

export async function saveLink(body: Link): Promise<void> {
  const saved = await api('POST /api/admin/inbox', { body });
  refresh('/api/admin/desk');
  $lastSaved.set(saved);

  toast({
    title: 'Saved to the inbox',
    description: saved.title,
    detail: saved.problem?.message,
    action: {
      label: 'Read',
      onClick: () => navigate('desk', { view: 'inbox', story: saved.groupId }),
    },
  });
}

/** A link that fails to arrive waits in the dialog. */
export async function savePastedLink(url: string): Promise<void> {
  toast({ title: 'Saving the link...', description: url });
  await saveLink({ url }).catch((error: unknown) => {
    toastError('Failed to save the link', error);
    offerLink({ url, note: '' });
  });
}
