import { Worker, type WorkerOptions } from 'node:worker_threads';

const ENTRY = new URL('../../bin/load-typescript.mjs', import.meta.url);

/** Runs a module of this package in a thread of its own. */
export function startThread(module: URL, options: WorkerOptions): Worker {
  return new Worker(ENTRY, { ...options, argv: [module.href], execArgv: [] });
}
