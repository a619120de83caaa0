// Kept outside React, so that the copying goes on while the editor looks at another tab.
import { atom } from 'nanostores';
import { type CopyResult, runPictureCopy } from '../../substack/run-picture-copy.ts';
import { api, reasonOf, refresh } from '../api/index.ts';

export type PictureCopyState =
  | { step: 'idle' }
  | { step: 'running'; progress: string }
  | { step: 'stopped'; problem: string }
  | { step: 'report'; result: CopyResult };

export const $pictureCopy = atom<PictureCopyState>({ step: 'idle' });

export async function copyPictures(): Promise<void> {
  if ($pictureCopy.get().step === 'running') return;

  const showProgress = (progress: string): void => $pictureCopy.set({ step: 'running', progress });
  showProgress('');
  try {
    const result = await runPictureCopy(
      (cursor) => api('POST /api/admin/import/pictures', { body: cursor }),
      showProgress,
    );
    $pictureCopy.set({ step: 'report', result });
  } catch (error) {
    $pictureCopy.set({ step: 'stopped', problem: reasonOf(error) });
  } finally {
    refresh('/api/admin');
  }
}
