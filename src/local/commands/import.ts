import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { explainFileError } from '../../server/transfer/file-errors.ts';
import { importPosts } from '../../server/transfer/import-posts.ts';
import { type ExportFiles, isNeeded, unzipExport } from '../../substack/export-files.ts';
import type { PostResult } from '../../substack/import-batch.ts';
import { readExport } from '../../substack/read-export.ts';
import { countOutcome, runImport, summarise } from '../../substack/run-import.ts';
import { filesIn } from '../files.ts';
import type { Command } from './command.ts';
import { copyAndReport, reportLines } from './import-pictures.ts';
import { rebuildNote } from './rebuild-note.ts';

const LABELS = {
  published: 'published',
  draft: 'draft',
  existing: 'already here',
  skipped: 'skipped',
};

export const importSubstack: Command = {
  name: 'import substack',
  parameters: ['PATH'],
  flags: ['dry-run', 'no-pictures'],
  summary: "Import a Substack export's zip or folder",

  async run(context) {
    const { services, args, flags, cwd, print } = context;
    const dryRun = flags['dry-run'] ?? false;
    const picturesFollow = !dryRun && !flags['no-pictures'];
    const contents = readExport(await readFiles(resolve(cwd, args[0] ?? '')));

    const results = await runImport(contents, {
      dryRun,
      picturesFollow,
      send: (batch) => importPosts(services, batch),
      onProgress: (done, total) => print(`${dryRun ? 'Checked' : 'Done'}: ${done} of ${total}`),
    });

    for (const line of ['', ...results.flatMap(describe), '', summarise(results, dryRun)])
      print(line);
    if (picturesFollow) await copyAndReport(context);

    if (dryRun) print('This was a dry run: nothing was saved.');
    else if (countOutcome(results, 'published') > 0) print(await rebuildNote(services));
  },
};

async function readFiles(path: string): Promise<ExportFiles> {
  try {
    if ((await stat(path)).isDirectory()) return await readFolder(path);
    if (basename(path).toLowerCase() === 'posts.csv') return await readFolder(dirname(path));
    return unzipExport(await readFile(path));
  } catch (error) {
    throw explainFileError(error, `Cannot read ${path}`);
  }
}

async function readFolder(folder: string): Promise<ExportFiles> {
  const paths = (await filesIn(folder)).map((path) => path.replaceAll(sep, '/'));
  const files: ExportFiles = new Map();
  for (const path of paths.filter(isNeeded)) files.set(path, await readFile(join(folder, path)));
  return files;
}

function describe({ outcome, title, issue, notes }: PostResult): string[] {
  const number = issue?.number ? `#${issue.number}, ` : '';
  const facts = issue ? ` (${number}${issue.date}, ${issue.slug})` : '';
  return reportLines(LABELS[outcome], title + facts, notes);
}
