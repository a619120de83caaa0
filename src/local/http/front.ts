import { MessageChannel } from 'node:worker_threads';
import { type Endpoint, proxy, type Remote, wrap } from 'comlink';
import { appFor, hostAppFor } from '../app-for.ts';
import { startThread } from '../threads.ts';
import type { AnswerRequest } from './app-answers.ts';
import type { FrontThread } from './front-worker.ts';
import type { AskApps } from './site-listener.ts';

export interface Front extends Pick<Remote<FrontThread>, 'show' | 'withdraw' | 'drain'> {
  port: number;
  /** Closes whatever is still open. */
  drop(): Promise<unknown>;
}

/** Listens in a thread of its own. What is no static file is passed to `answer` in this one. */
export async function startFront(
  host: string,
  port: number,
  answer: Promise<AnswerRequest>,
): Promise<Front> {
  const { port1, port2 } = new MessageChannel();
  const worker = startThread(new URL('front-worker.ts', import.meta.url), {
    workerData: port2,
    transferList: [port2],
  });
  const { listen, show, withdraw, drain } = wrap<FrontThread>(port1 as Endpoint);

  const askApps: AskApps = async ({ method, url, peer, headers, body }) => {
    const { pathname } = new URL(url);
    if (!hostAppFor(pathname)) return undefined;

    const hasBody = method !== 'GET' && method !== 'HEAD';
    const request = new Request(url, { method, headers, body: hasBody ? body : null });
    const response = await (await answer)(request, peer);
    if (response.status === 404 && !appFor(pathname)) return undefined;

    return {
      status: response.status,
      headers: [...response.headers],
      body: await response.bytes(),
    };
  };

  try {
    const listening = await listen(host, port, proxy(askApps));
    return { port: listening, show, withdraw, drain, drop: () => worker.terminate() };
  } catch (error) {
    await worker.terminate();
    throw error;
  }
}
