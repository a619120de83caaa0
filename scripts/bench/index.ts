// `npm run bench [-- NAME…]`: each benchmark prints its figures beside a baseline of the same run.
import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  host: () => import('./host.ts'),
  rebuild: () => import('./rebuild.ts'),
  documents: () => import('./documents.ts'),
  functions: () => import('./functions.ts'),
  feeds: () => import('./feeds.ts'),
  'many-feeds': () => import('./many-feeds.ts'),
  pressure: () => import('./pressure.ts'),
  desk: () => import('./desk.ts'),
  reading: () => import('./reading.ts'),
  keystroke: () => import('./keystroke.ts'),
  'issue-list': () => import('./issue-list.ts'),
  revisions: () => import('./revisions.ts'),
  search: () => import('./search.ts'),
  cost: () => import('./cost/index.ts'),
  dashboard: () => import('./dashboard.ts'),
  backup: () => import('./backup.ts'),
  durability: () => import('./durability.ts'),
  import: () => import('./import.ts'),
};

// As both hosts run.
process.env.NODE_ENV ??= 'production';

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);

for (const [name, load] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;

  console.log();
  await (await load()).run();
}
