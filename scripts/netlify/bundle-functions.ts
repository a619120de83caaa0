import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { PACKAGE_ROOT } from '../../src/local/package-root.ts';
import type { Deploy } from '../../src/netlify/host.ts';
import { SHARE_ASSETS } from '../../src/server/media/share/assets.ts';

const SOURCES = join(PACKAGE_ROOT, 'functions');

/**
 * Parsing code is most of a cold start. Netlify joins a function's own files into one, and leaves
 * packages apart. So all but the entry become this package, and are read when they are imported.
 */
const PARTS = 'watchdesk-parts';

// CommonJS packages ask for Node's own modules with `require`, which a module doesn't have.
const DEFINE_REQUIRE =
  "import { createRequire as __createRequire } from 'node:module';" +
  'const require = __createRequire(import.meta.url);';

const FOR_NODE: BuildOptions = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  // Netlify reads `config` from the code, and would not understand `!0` for true.
  minifyWhitespace: true,
  minifyIdentifiers: true,
  legalComments: 'external',
  banner: { js: DEFINE_REQUIRE },
  logLevel: 'warning',
};

/**
 * Netlify's own packing leaves dependencies as they are, and its runtime can't `require` the ES
 * modules that sanitize-html needs. So each function is bundled first, into a folder of its own.
 */
export async function bundleFunctions(deploy: Deploy, target: string): Promise<void> {
  await rm(target, { recursive: true, force: true });

  for (const file of await readdir(SOURCES)) {
    const outdir = join(target, basename(file, '.ts'));
    await build({
      ...FOR_NODE,
      entryPoints: [join(SOURCES, file)],
      outdir,
      outExtension: { '.js': '.mjs' },
      // What only few requests need, such as the feed parser, is not run at a cold start.
      splitting: true,
      publicPath: PARTS,
      define: { DEPLOY: JSON.stringify(deploy), 'process.env.NODE_ENV': '"production"' },
    });

    await packParts(outdir, `${basename(file, '.ts')}.mjs`);
  }

  const { resolve } = createRequire(import.meta.url);
  for (const asset of Object.values(SHARE_ASSETS)) {
    await cp(resolve(asset), join(target, 'share', 'node_modules', asset));
  }
}

async function packParts(functionFolder: string, entry: string): Promise<void> {
  const parts = (await readdir(functionFolder)).filter((name) => name !== entry);
  const folder = join(functionFolder, 'node_modules', PARTS);

  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ name: PARTS, type: 'module' }));
  for (const name of parts) await rename(join(functionFolder, name), join(folder, name));
}
