import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openPostgres } from '../../../src/local/database/postgres.ts';
import type { Queue, Services } from '../../../src/server/platform/services.ts';
import { memoryQueue } from '../../../tests/support/memory-queue.ts';

/** Waits that can't be measured on one machine, in milliseconds. */
export const WAIT = {
  /** Neon is in the functions' region. */
  roundTrip: 2,
  connection: 25,
  blobs: 40,
  /** What the runtime bills around a handler, cold starts spread over all calls. */
  invocation: 20,
  databaseWake: 500,
  /** For the slowest feed of a run. */
  feeds: 4000,
};

/** Neon's smallest compute has a quarter of a core. */
export const COMPUTE_UNITS = 0.25;
const REMOVED_AT_ONCE = 64;
const TICK_MS = 10;

export interface Usage {
  /** The function's CPU time, the database's, and the modelled waits for the database and Blobs. */
  ms: number;
  /** Sent by the database. */
  egress: number;
  wakes: boolean;
}

export interface Meter {
  queue: Queue;
  /** Runs `work` as so many invocations, each with its own connections, and gives their average. */
  measure(count: number, work: (services: Services, index: number) => unknown): Promise<Usage>;
  stop(): void;
}

/** Counts what passes between the handlers and Postgres. It reads Postgres's CPU time from /proc. */
export async function startMeter(base: Services, port: number): Promise<Meter> {
  const counted = { waits: 0, egress: 0 };

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    let isAsking = true;

    near.on('data', () => {
      isAsking = true;
    });
    far.on('data', (bytes) => {
      counted.egress += bytes.length;
      if (isAsking) counted.waits += WAIT.roundTrip;
      isAsking = false;
    });
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const url = `postgresql://test@127.0.0.1:${(relay.address() as AddressInfo).port}/postgres`;

  const lines = memoryQueue();
  const queue: Queue = {
    add(line) {
      counted.waits += WAIT.blobs;
      return lines.add(line);
    },
    remove(line) {
      counted.waits += WAIT.blobs / REMOVED_AT_ONCE;
      return lines.remove(line);
    },
    async *pages() {
      for await (const page of lines.pages()) {
        counted.waits += WAIT.blobs;
        yield page;
      }
    },
  };

  const { rows } = await sql<{ file: string }>`
    select pg_read_file('postmaster.pid') as file
  `.execute(base.db);
  const stat = `/proc/${Number.parseInt(rows[0]?.file ?? '', 10)}/stat`;

  /** Of the server's children that have ended: each connection is one. */
  function databaseMs(): number {
    const [user, system] = readFileSync(stat, 'utf8').split(' ').slice(15, 17);
    return (Number(user) + Number(system)) * TICK_MS;
  }

  return {
    queue,
    stop: () => void relay.close(),

    async measure(count, work) {
      Object.assign(counted, { waits: 0, egress: 0 });
      const [cpuBefore, databaseBefore] = [process.cpuUsage(), databaseMs()];

      for (let index = 0; index < count; index++) {
        const db = openPostgres(url);
        await work({ ...base, db, trackingQueue: queue }, index);
        await db.destroy();
      }

      const { user, system } = process.cpuUsage(cpuBefore);
      const wakes = counted.egress > 0;
      if (wakes) await sleep(100);

      const database = wakes ? (databaseMs() - databaseBefore) / COMPUTE_UNITS : 0;
      const ms = ((user + system) / 1000 + database + counted.waits) / count;
      return {
        ms: ms + WAIT.invocation + (wakes ? WAIT.connection : 0),
        egress: counted.egress / count,
        wakes,
      };
    },
  };
}
