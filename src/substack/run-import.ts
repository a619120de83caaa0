import { counted } from '../lib/text.ts';
import {
  type ImportBatch,
  MAX_BATCH_POSTS,
  type Outcome,
  type Post,
  type PostResult,
} from './import-batch.ts';
import { jsonBytes, type SubstackExport } from './read-export.ts';

const BATCH_BYTES = 1024 * 1024;

export interface ImportOptions {
  dryRun: boolean;
  /** The pictures are copied next, and their last round asks for the rebuild. */
  picturesFollow?: boolean;
  /** The portal posts the batch. The command line hands it straight to the server's code. */
  send(batch: ImportBatch): Promise<PostResult[]>;
  onProgress(done: number, total: number): void;
}

/** Sends the posts in batches, and returns what became of everything in the export. */
export async function runImport(
  { posts, skipped }: SubstackExport,
  { dryRun, picturesFollow = false, send, onProgress }: ImportOptions,
): Promise<PostResult[]> {
  const batches = inBatches(posts.map(({ post }) => post));
  const results: PostResult[] = [];

  for (const batch of batches) {
    const more = picturesFollow || batch !== batches.at(-1);
    results.push(...(await send({ posts: batch, dryRun, more })));
    onProgress(results.length, posts.length);
  }

  const explained = results.map((result, index) => {
    const isNew = result.outcome === 'published' || result.outcome === 'draft';
    const notes = isNew ? (posts[index]?.notes ?? []) : [];
    return { ...result, notes: [...notes, ...result.notes] };
  });
  return [...explained, ...skipped];
}

export function countOutcome(results: PostResult[], outcome: Outcome): number {
  return results.filter((result) => result.outcome === outcome).length;
}

export function summarise(results: PostResult[], dryRun: boolean): string {
  const count = (outcome: Outcome): number => countOutcome(results, outcome);
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${counted(count('published'), 'published issue')}`,
    ` and ${counted(count('draft'), 'draft')};`,
    ` ${count('existing')} already here, ${count('skipped')} skipped.`,
  ].join('');
}

function inBatches(posts: Post[]): Post[][] {
  const batches: Post[][] = [];
  let bytes = 0;

  for (const post of posts) {
    const current = batches.at(-1);
    const size = jsonBytes(post);
    if (current && current.length < MAX_BATCH_POSTS && bytes + size <= BATCH_BYTES) {
      current.push(post);
      bytes += size;
    } else {
      batches.push([post]);
      bytes = size;
    }
  }
  return batches;
}
