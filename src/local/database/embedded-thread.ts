import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { DatabaseUnavailableError } from '../../server/platform/db/errors.ts';
import { startThread } from '../threads.ts';
import type { EmbeddedOptions, WorkerReply, WorkerRequest } from './embedded-worker.ts';

/** The message says what is missing. */
export class DatabaseBehindError extends Error {}

/** The thread that Postgres runs in, which is asked one thing at a time. */
export class EmbeddedThread {
  /** Why it can be asked nothing more. */
  failure: Error | undefined;
  isReadOnly = false;

  private readonly waiting: ((reply: WorkerReply | Error) => void)[] = [];

  private constructor(private readonly worker: Worker) {
    worker.on('message', (reply: WorkerReply) => this.waiting.shift()?.(reply));
    worker.on('error', (error) => void this.end(new DatabaseUnavailableError(error)));
  }

  static async start(workerData: EmbeddedOptions): Promise<EmbeddedThread> {
    const worker = startThread(new URL('embedded-worker.ts', import.meta.url), { workerData });
    const [losses = []]: string[][] = await once(worker, 'message');
    if (losses.length === 0) return new EmbeddedThread(worker);

    await worker.terminate();
    throw new DatabaseBehindError(losses.join('\n'));
  }

  async send(request: WorkerRequest): Promise<WorkerReply['result']> {
    if (this.failure) throw this.failure;

    this.worker.postMessage(request);
    const reply = await new Promise<WorkerReply | Error>((resolve) => this.waiting.push(resolve));
    if (reply instanceof Error) throw reply;
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.result;
  }

  /** Stops it wherever it is. What it has committed is in its log, as after `kill -9`. */
  async end(failure: Error): Promise<void> {
    this.failure ??= failure;
    await this.worker.terminate();
    for (const settle of this.waiting.splice(0)) settle(failure);
  }
}
