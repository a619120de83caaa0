import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './loopback.ts';
import { findPgbouncer } from './programs.ts';

/** A real PgBouncer in transaction mode, as Neon has it. Its address leads to the same database. */
export async function startPgbouncer(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'watchdesk-pgbouncer-'));
  const port = await freePort();
  chmodSync(folder, 0o755);

  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port} user=test`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = any', 'pool_mode = transaction'],
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));

  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  const server = spawn(findPgbouncer(), [...user, join(folder, 'pgbouncer.ini')]);
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => /process up/.test(text) && resolve(text));
    server.on('exit', () => reject(new Error('PgBouncer did not start.')));
  });

  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      server.kill('SIGKILL');
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
