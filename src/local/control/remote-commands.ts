import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { messageOf } from '../../lib/errors.ts';
import type { Services } from '../../server/platform/services.ts';
import { type CommandCall, runCommand } from '../commands/index.ts';
import { connectToHolder } from './sockets.ts';

/** The socket carries lines of JSON: one call to the host, then these back. */
type Reply = { print: string } | { error: string } | 'done' | 'other database';

/** Has the running host carry out a command. False when no host serves the caller's database. */
export async function runInHost(
  dataDir: string,
  call: CommandCall,
  print: (line: string) => void,
): Promise<boolean> {
  const socket = await connectToHolder(dataDir);
  if (!socket) return false;

  try {
    socket.write(`${JSON.stringify(call)}\n`);
    for await (const line of linesOf(socket)) {
      const reply: Reply = JSON.parse(line);
      if (typeof reply === 'string') return reply === 'done';
      if ('error' in reply) throw new Error(reply.error);
      print(reply.print);
    }
  } finally {
    socket.destroy();
  }
  throw new Error('The process that is using the data folder is busy or has stopped. Try again.');
}

export async function answerCommand(socket: Socket, ready: Promise<Services>): Promise<void> {
  const reply = (message: Reply): void => void socket.write(`${JSON.stringify(message)}\n`);

  try {
    for await (const line of linesOf(socket)) {
      const call: CommandCall = JSON.parse(line);
      const services = await ready;
      // Restoring a laptop's backup into Neon must not reach the laptop's own host.
      if (call.databaseUrl && call.databaseUrl !== services.settings.databaseUrl) {
        return reply('other database');
      }

      await runCommand(services, call, (text) => reply({ print: text }));
      return reply('done');
    }
  } catch (error) {
    reply({ error: messageOf(error) });
  } finally {
    socket.end();
  }
}

function linesOf(socket: Socket): AsyncIterable<string> {
  const lines = createInterface({ input: socket });
  socket.on('close', () => lines.close());
  return lines;
}
