import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { MB } from '../../lib/bytes.ts';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';
import { type StaticFile, sendFile } from './static-file.ts';

export interface ServedSite {
  /** By the path in their address. What isn't here is never read from the disk. */
  files: Map<string, StaticFile>;
  notFound: StaticFile;
}

/** A request or an answer in a form that passes between threads. */
export interface Message {
  headers: [string, string][];
  body: Uint8Array<ArrayBuffer>;
}

/** It gives nothing where no app has that path. */
export type AskApps = (
  request: Message & { method: string; url: string; peer: string },
) => Promise<(Message & { status: number }) | undefined>;

/** No route takes more, so the apps can refuse a longer body from this much of it. */
const LONGEST_BODY = 6 * MB;

/** As on Netlify, a static file wins, then an app, then the 404 page. */
export function siteListener(currentSite: () => ServedSite, askApps: AskApps): RequestListener {
  return (request, response) => {
    const site = currentSite();
    const url = request.url ?? '/';
    const [path = '/'] = url.split('?', 1);
    const isRead = request.method === 'GET' || request.method === 'HEAD';

    const file = site.files.get(path);
    if (file && isRead) return sendFile(file, request, response);
    if (file)
      return void response.writeHead(405, { ...SECURITY_HEADERS, Allow: 'GET, HEAD' }).end();

    const bare = path.slice(0, -1);
    if (
      path.endsWith('/') &&
      isRead &&
      (site.files.has(bare) || /^\/(cve|subject|newsletter\/|p\/)/.test(bare))
    ) {
      const Location = bare + url.slice(path.length);
      return void response.writeHead(308, { ...SECURITY_HEADERS, Location }).end();
    }

    passOn(request, response, askApps).then(
      (wasAnswered) => wasAnswered || sendFile(site.notFound, request, response),
      // The client went away, or sent what is no request, such as a host name with a space.
      () => response.writeHead(400, SECURITY_HEADERS).end(),
    );
  };
}

async function passOn(
  request: IncomingMessage,
  response: ServerResponse,
  askApps: AskApps,
): Promise<boolean> {
  // Only the origin, so that the Host header has no say in the path.
  const { origin } = new URL(`http://${request.headers.host ?? 'localhost'}`);
  const answer = await askApps({
    method: request.method ?? 'GET',
    url: origin + request.url,
    peer: request.socket.remoteAddress ?? '',
    headers: Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    body: await readBody(request),
  });
  if (!answer) return false;

  for (const [name, value] of answer.headers) response.appendHeader(name, value);
  response.statusCode = answer.status;
  response.end(answer.body);
  return true;
}

async function readBody(request: IncomingMessage): Promise<Message['body']> {
  const chunks: Buffer[] = [];
  let size = 0;

  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LONGEST_BODY) break;
  }
  request.resume();
  return new Uint8Array(Buffer.concat(chunks));
}
