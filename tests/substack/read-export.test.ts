import { expect, it } from 'vitest';
import { unzipExport } from '../../src/substack/export-files.ts';
import type { ImportBatch } from '../../src/substack/import-batch.ts';
import { readExport } from '../../src/substack/read-export.ts';
import { runImport } from '../../src/substack/run-import.ts';
import { exportOf, zipOf } from '../support/substack.ts';

const read = (files: Record<string, string>) => readExport(unzipExport(zipOf(files)));

function inFolder(folder: string, files: Record<string, string>) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
}

it('unpacks nothing but posts.csv and the posts', () => {
  const files = unzipExport(zipOf(exportOf([{ postId: '1.keys' }])));
  expect([...files.keys()].sort()).toEqual(['posts.csv', 'posts/1.keys.html']);
});

it('reads an export that was zipped again on a Mac or on Windows', () => {
  const files = exportOf([{ postId: '1.keys' }]);
  const metadata = { '__MACOSX/notes/._posts.csv': 'x', '__MACOSX/notes/posts/._1.keys.html': 'x' };

  expect(read({ ...inFolder('notes/', files), ...metadata })).toEqual(read(files));
  expect(read(inFolder('notes\\', files))).toEqual(read(files));
});

it('says what is wrong with a file that is not one export', () => {
  const files = exportOf([{ postId: '1.keys' }]);

  expect(() => unzipExport(Buffer.from(files['posts.csv']))).toThrow(/not a zip/);
  expect(() => unzipExport(zipOf(files).slice(0, -30))).toThrow(/damaged/);
  expect(() => read({ 'notes.txt': '' })).toThrow(/no posts.csv/);
  expect(() => read({ ...files, ...inFolder('old/', files) })).toThrow(/several exports/);
});

it('numbers by date with drafts last, and publishes only what everyone could read', () => {
  const { posts } = read(
    exportOf([
      { postId: '1.draft', published: false, date: '2020-01-01' },
      { postId: '2.third', date: '2024-03-03', audience: 'only_free' },
      { postId: '3.first', date: '2024-01-01' },
      { postId: '4.talk', date: '2024-01-15', type: 'podcast' },
      { postId: '5.second', date: '2024-02-02', audience: 'only_paid' },
    ]),
  );

  expect(posts.map(({ post }) => [post.issueNumber, post.slug, post.publish])).toEqual([
    [1, 'first', true],
    [2, 'second', false],
    [3, 'third', false],
    [0, 'draft', false],
  ]);
});

it('lists all that it leaves out, with the reason', () => {
  const files = exportOf([
    { postId: '1.about', type: 'page' },
    { postId: '2.gone', html: null },
    { postId: '3.huge', html: 'é'.repeat(1_600_000) },
  ]);
  const { posts, skipped } = read({ ...files, 'posts/4.stray.html': '<p>Stray</p>' });

  expect(posts).toEqual([]);
  expect(skipped.map(({ notes }) => notes[0])).toEqual([
    'Its type is page, and only newsletters are imported.',
    'The export has no file posts/2.gone.html.',
    'It is larger than 3 MB.',
    'posts.csv has no row for this file.',
  ]);
});

it('sends batches far below 6 MB, of which only the last ends the import', async () => {
  const sizes = [...Array(25).fill(10), 2_900_000, 600_000, 600_000];
  const posts = sizes.map((size, index) => ({ postId: `${index + 1}.a`, html: 'x'.repeat(size) }));
  const batches: ImportBatch[] = [];

  await runImport(read(exportOf(posts)), {
    dryRun: false,
    onProgress() {},
    async send(batch) {
      batches.push(batch);
      return [];
    },
  });

  expect(batches.map((batch) => batch.posts.length)).toEqual([20, 5, 1, 1, 1]);
  expect(batches.map((batch) => batch.more)).toEqual([true, true, true, true, false]);
});
