// Builds the static site into ./dist. Its argument is the site's address.
import { join } from 'node:path';
import { build } from 'astro';
import config from '../astro.config.mjs';

// A build never outlives the host that wanted it.
process.on('disconnect', () => process.exit(1));

const root = process.cwd();

try {
  await build({
    ...config,
    configFile: false,
    logLevel: 'warn',
    site: process.argv[2],
    root,
    srcDir: join(root, 'package', 'src'),
    publicDir: join(root, 'package', 'public'),
    cacheDir: join(root, 'cache'),
    vite: {
      ...config.vite,
      cacheDir: join(root, 'vite-cache'),
    },
  });
  process.exit(0);
} catch (error) {
  console.error(error);
  process.send(String(error.message).slice(0, 500), () => process.exit(1));
}
