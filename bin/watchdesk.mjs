#!/usr/bin/env node
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadEnvFile } from '../scripts/launcher/env-file.mjs';
import { restartWithLessMemory } from '../scripts/launcher/memory.mjs';
import { ensureNode, isUsable } from '../scripts/launcher/node.mjs';
import { handOver } from '../scripts/launcher/processes.mjs';

loadEnvFile();

// Otherwise React renders every page with its slow checks for developers.
process.env.NODE_ENV ??= 'production';

if (isUsable(process.versions.node)) {
  if (['start', 'demo'].includes(process.argv[2])) restartWithLessMemory();

  await import('./typescript.mjs');
  await import('../src/local/cli.ts');
} else {
  try {
    // An installed package writes nothing into its own installation.
    const node = ensureNode(resolve(process.env.DATA_DIR || 'data', 'node'));
    handOver(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)]);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
