// Stand-ins for Buttondown and listmonk, after their documentation and listmonk's source.
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';

type Answer = [status: number, body: object];

const KEYS = { buttondown: 'the-buttondown-key', listmonk: 'watchdesk:the-token' };

function buttondown(mails, { method, headers }, { pathname, searchParams }: URL, body): Answer {
  if (headers.authorization !== `Token ${KEYS.buttondown}`)
    return [401, { detail: 'Invalid token.' }];

  if (pathname === '/v1/emails' && method === 'POST') {
    mails.push({ id: randomUUID(), status: 'about_to_send', metadata: {}, ...body });
    return [201, mails.at(-1)];
  }
  if (pathname === '/v1/emails') {
    const listsDrafts = headers['x-api-version'] >= '2025-06-01';
    const listed = mails.filter(({ status }) => listsDrafts || status !== 'draft');
    const end = Number(searchParams.get('page') ?? 1) * 100;
    return [
      200,
      { results: listed.slice(end - 100, end), next: end < listed.length ? 'more' : null },
    ];
  }

  const mail = mails.find(({ id }) => pathname === `/v1/emails/${id}`);
  if (!mail) return [404, { detail: 'Not found.' }];
  return [200, Object.assign(mail, method === 'PATCH' && body)];
}

function listmonk(mails, { method, headers }, { pathname, searchParams }: URL, body): Answer {
  if (headers.authorization !== `token ${KEYS.listmonk}`)
    return [403, { message: 'invalid API credentials' }];
  if (body && !body.lists?.length) return [400, { message: 'Invalid list IDs.' }];

  const withIds = (ids = []) => ids.map((id) => ({ id }));
  const fields = body && { ...body, lists: withIds(body.lists), media: withIds(body.media) };

  if (pathname === '/api/campaigns' && method === 'POST') {
    mails.push({ ...fields, id: (mails.at(-1)?.id ?? 0) + 1, status: 'draft' });
    return [200, { data: mails.at(-1) }];
  }
  if (pathname === '/api/campaigns') {
    const results = mails.filter(({ tags }) => tags?.includes(searchParams.get('tag')));
    return [200, { data: { results } }];
  }

  const mail = mails.find(({ id }) => pathname === `/api/campaigns/${id}`);
  if (!mail) return [400, { message: 'Campaign not found' }];
  if (method === 'PUT' && !['draft', 'paused', 'scheduled'].includes(mail.status)) {
    return [400, { message: 'Cannot update a running or a finished campaign.' }];
  }
  return [200, { data: Object.assign(mail, method === 'PUT' && fields) }];
}

/** What befalls the next request that would write. A `hang` is carried out only by `catchUp`. */
type Fault = 'rate limit' | 'hang' | 'lost answer' | 'gateway timeout';

export async function startMailService(service: keyof typeof KEYS) {
  const mails = [];
  const faults: Fault[] = [];
  const waiting: (() => unknown)[] = [];

  const server = await serveOnLoopback(async (request, response) => {
    const writes = request.method !== 'GET';
    const body = writes ? await json(request) : undefined;
    const url = new URL(request.url, 'http://127.0.0.1');
    const work = () => ({ buttondown, listmonk })[service](mails, request, url, body);

    const fault = writes && faults.shift();
    if (fault === 'hang') return waiting.push(work);
    if (fault === 'rate limit') return response.writeHead(429, { 'Retry-After': '45' }).end();

    const [status, answer] = work();
    if (fault === 'lost answer') return response.destroy();
    if (fault === 'gateway timeout') return response.writeHead(504).end('<h1>Timeout</h1>');
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
  });

  return {
    mails,
    faults,
    stop: server.stop,
    catchUp: () => waiting.splice(0).map((work) => work()),
    settings: {
      MAIL_SERVICE: service,
      MAIL_URL: server.url,
      MAIL_KEY: KEYS[service],
      MAIL_LIST: '3',
    },
  };
}
