import { MessageChannel, type Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import { DatabaseUnavailableError } from '../../server/platform/db/errors.ts';
import { startThread } from '../threads.ts';
import type { EmbeddedOptions, PostgresThread } from './embedded-worker.ts';

/** The message says what is missing. */
export class DatabaseBehindError extends Error {}

/** The thread that Postgres runs in, which is asked one thing at a time. */
export class EmbeddedThread {
  /** Why it can be asked nothing more. */
  failure: Error | undefined;
  isReadOnly = false;

  private failCall: ((failure: Error) => void) | undefined;

  private constructor(
    private readonly worker: Worker,
    private readonly postgres: Remote<PostgresThread>,
  ) {
    worker.on('error', (error) => void this.end(new DatabaseUnavailableError(error)));
  }

  static async start(options: EmbeddedOptions): Promise<EmbeddedThread> {
    const { port1, port2 } = new MessageChannel();
    const worker = startThread(new URL('embedded-worker.ts', import.meta.url), {
      workerData: { ...options, port: port2 },
      transferList: [port2],
    });
    const postgres = wrap<PostgresThread>(port1 as Endpoint);

    const losses = await new Promise<string[]>((resolve, reject) => {
      worker.once('error', reject);
      postgres.losses().then(resolve, reject);
    });
    if (losses.length === 0) return new EmbeddedThread(worker, postgres);

    await postgres.close();
    await worker.terminate();
    throw new DatabaseBehindError(losses.join('\n'));
  }

  /** A call that is under way when the thread ends fails with the reason. */
  ask<Result>(call: (postgres: Remote<PostgresThread>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);

      this.failCall = reject;
      call(this.postgres).then(resolve, (error: Error) =>
        reject(Object.assign(new Error(error.message), error)),
      );
    });
  }

  /** Stops it wherever it is. What it has committed is in its log, as after `kill -9`. */
  async end(failure: Error): Promise<void> {
    this.failure ??= failure;
    await this.worker.terminate();
    this.failCall?.(failure);
  }
}
