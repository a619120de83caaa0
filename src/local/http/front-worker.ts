// The thread that readers talk to. It does nothing else, so no work of the server holds up a page.
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { listen } from './listen.ts';
import { type AskApps, type ServedSite, siteListener } from './site-listener.ts';

const firstSite = Promise.withResolvers<void>();
let site: ServedSite;
let server: Awaited<ReturnType<typeof listen>>;

const front = {
  /** Returns the port. Requests wait until a site is shown. */
  async listen(host: string, port: number, askApps: AskApps): Promise<number> {
    const listener = firstSite.promise.then(() => siteListener(() => site, askApps));
    server = await listen(host, port, listener);
    return server.port;
  },

  show(next: ServedSite): void {
    site = next;
    firstSite.resolve();
  },

  /** Until the next site is shown, the apps answer for these paths. */
  withdraw(paths: string[]): void {
    for (const path of paths) site.files.delete(path);
  },

  drain: () => server.drain(),
};

export type FrontThread = typeof front;

expose(front, workerData);
