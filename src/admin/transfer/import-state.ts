// Kept outside React, so that an import goes on while the editor looks at another tab.
import { atom } from 'nanostores';
import { type ExportFiles, isNeeded, unzipExport } from '../../substack/export-files.ts';
import type { PostResult } from '../../substack/import-batch.ts';
import { readExport, type SubstackExport } from '../../substack/read-export.ts';
import { runImport } from '../../substack/run-import.ts';
import { api, reasonOf, refresh } from '../api/index.ts';
import { copyPictures } from './picture-copy.ts';

export interface Source {
  name: string;
  contents: SubstackExport;
}

export type ImportState =
  | { step: 'choosing'; problem?: string }
  | { step: 'unpacking' }
  | { step: 'running'; source: Source; dryRun: boolean; done: number }
  | { step: 'stopped'; source: Source; dryRun: boolean; problem: string }
  | { step: 'report'; source: Source; dryRun: boolean; results: PostResult[] };

export const $import = atom<ImportState>({ step: 'choosing' });

export function chooseZip(file: File): Promise<void> {
  return startDryRun(file.name, async () => unzipExport(await bytesOf(file)));
}

/** Safari unpacks a zip as it downloads it. */
export function chooseFolder(files: File[]): Promise<void> {
  const name = files[0]?.webkitRelativePath.split('/')[0] ?? '';

  return startDryRun(name, async () => {
    const needed: ExportFiles = new Map();
    for (const file of files) {
      const path = file.webkitRelativePath;
      if (isNeeded(path)) needed.set(path, await bytesOf(file));
    }
    return needed;
  });
}

export function startOver(): void {
  $import.set({ step: 'choosing' });
}

export async function sendExport(source: Source, dryRun: boolean): Promise<void> {
  const showProgress = (done: number): void =>
    $import.set({ step: 'running', source, dryRun, done });

  showProgress(0);
  if (!dryRun) addEventListener('beforeunload', askBeforeLeaving);
  try {
    const results = await runImport(source.contents, {
      dryRun,
      picturesFollow: true,
      send: (batch) => api('POST /api/admin/import/substack', { body: batch }),
      onProgress: showProgress,
    });
    $import.set({ step: 'report', source, dryRun, results });
    if (!dryRun) void copyPictures();
  } catch (error) {
    $import.set({ step: 'stopped', source, dryRun, problem: reasonOf(error) });
  } finally {
    removeEventListener('beforeunload', askBeforeLeaving);
    if (!dryRun) refresh('/api/admin');
  }
}

async function startDryRun(name: string, read: () => Promise<ExportFiles>): Promise<void> {
  $import.set({ step: 'unpacking' });
  try {
    await sendExport({ name, contents: readExport(await read()) }, true);
  } catch (error) {
    $import.set({ step: 'choosing', problem: reasonOf(error) });
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}
