import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Listening {
  port: number;
  /** Takes no more requests, and resolves when those under way are answered. */
  drain(): Promise<void>;
}

const ADVICE: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Stop what is using it, or set PORT to another',
  EACCES: 'this user may not use that port. Set PORT to one above 1023',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
};

/** Requests that arrive before `ready` wait for it. */
export async function listen(
  host: string,
  port: number,
  ready: Promise<RequestListener>,
): Promise<Listening> {
  let listener: RequestListener = (request, response) =>
    void ready.then((later) => later(request, response));
  void ready.then((later) => {
    listener = later;
  });

  // Longer than a proxy's usual 60 s, so that it never reuses a connection that is being closed.
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) =>
    listener(request, response),
  );
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      `Can't listen on ${host}:${port}: ${ADVICE[error.code ?? ''] ?? error.message}.`,
    );
  });

  return {
    port: (server.address() as AddressInfo).port,
    async drain() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50).unref();
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
    },
  };
}
