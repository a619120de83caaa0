// Stand-ins for Buttondown and listmonk, after their documentation and listmonk's source.
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';

type Answer = [status: number, body: object];

/** What a test may set on a stored e-mail, once it has gone out. */
export interface Outcome {
  recipients: number;
  opens: number;
  /** By address. */
  clicks: Record<string, number>;
}

/** `links`: the key may not read clicks by link. `other lists`: listmonk's user is limited to some. */
type Limit = 'links' | 'other lists';

const totalClicks = ({ clicks }: Outcome) => Object.values(clicks).reduce((a, b) => a + b, 0);

function pageOf(items: object[], query: URLSearchParams): Answer {
  const end = Number(query.get('page') ?? 1) * 100;
  const next = end < items.length ? 'more' : null;
  return [200, { results: items.slice(end - 100, end), count: items.length, next }];
}

const KEYS = { buttondown: 'the-buttondown-key', listmonk: 'watchdesk:the-token' };

function buttondown(
  { mails, limits },
  { method, headers },
  { pathname, searchParams }: URL,
  body,
): Answer {
  if (headers.authorization !== `Token ${KEYS.buttondown}`)
    return [401, { detail: 'Invalid token.' }];

  if (pathname === '/v1/emails' && method === 'POST') {
    mails.push({ id: randomUUID(), status: 'about_to_send', metadata: {}, ...body });
    return [201, mails.at(-1)];
  }
  if (pathname === '/v1/emails') {
    const listsDrafts = headers['x-api-version'] >= '2025-06-01';
    return pageOf(
      mails.filter(({ status }) => listsDrafts || status !== 'draft'),
      searchParams,
    );
  }

  if (pathname === '/v1/events') {
    if (limits.has('links')) return [403, { detail: 'You do not have permission.' }];

    const { outcome } = mails.find(({ id }) => id === searchParams.get('email_id'));
    const clicks = Object.entries<number>(outcome.clicks).flatMap(([url, count]) =>
      // The first reader clicks twice, which is two events and one of the total's unique clicks.
      [0, ...Array(count).keys()].map((reader) => ({
        event_type: 'clicked',
        subscriber_id: `sub_${reader}`,
        metadata: { url },
      })),
    );
    return pageOf(searchParams.get('event_type') === 'clicked' ? clicks : [], searchParams);
  }

  const mail = mails.find(({ id }) => pathname.replace('/analytics', '') === `/v1/emails/${id}`);
  if (!mail) return [404, { detail: 'Not found.' }];
  if (pathname.endsWith('/analytics')) {
    const { recipients, opens } = mail.outcome;
    return [200, { recipients, deliveries: recipients, opens, clicks: totalClicks(mail.outcome) }];
  }
  // An update is taken at its worst: metadata that it doesn't repeat is gone.
  return [200, Object.assign(mail, method === 'PATCH' && { metadata: {}, ...body })];
}

function listmonk(
  { mails, limits },
  { method, headers },
  { pathname, searchParams }: URL,
  body,
): Answer {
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

  if (pathname === '/api/campaigns/analytics/links') {
    if (limits.has('links'))
      return [403, { message: 'Permission denied: campaigns:get_analytics' }];
    if (!searchParams.get('from') || !searchParams.get('to'))
      return [400, { message: 'Invalid dates.' }];

    const { outcome } = mails.find(({ id }) => String(id) === searchParams.get('id'));
    const counts = Object.entries<number>(outcome.clicks).map(([url, count]) => ({ url, count }));
    return [200, { data: counts.sort((a, b) => b.count - a.count).slice(0, 50) }];
  }

  const mail = mails.find(({ id }) => pathname === `/api/campaigns/${id}`);
  if (!mail && limits.has('other lists'))
    return [403, { message: 'Permission denied: campaigns:get' }];
  if (!mail) return [400, { message: 'Campaign not found' }];
  if (method === 'PUT' && !['draft', 'paused', 'scheduled'].includes(mail.status)) {
    return [400, { message: 'Cannot update a running or a finished campaign.' }];
  }
  const { recipients = 0, opens = 0, clicks = {} } = mail.outcome ?? {};
  const figures = {
    sent: recipients,
    views: opens,
    clicks: totalClicks({ recipients, opens, clicks }),
  };
  return [200, { data: { ...Object.assign(mail, method === 'PUT' && fields), ...figures } }];
}

/** What befalls the next request that would write, or read. A `hang` is carried out only by `catchUp`. */
type Fault = 'rate limit' | 'hang' | 'lost answer' | 'gateway timeout';

export async function startMailService(service: keyof typeof KEYS) {
  const mails = [];
  const faults: Fault[] = [];
  const readFaults: Fault[] = [];
  const limits = new Set<Limit>();
  const waiting: (() => unknown)[] = [];

  const server = await serveOnLoopback(async (request, response) => {
    const writes = request.method !== 'GET';
    const body = writes ? await json(request) : undefined;
    const url = new URL(request.url, 'http://127.0.0.1');
    const work = () => ({ buttondown, listmonk })[service]({ mails, limits }, request, url, body);

    const fault = (writes ? faults : readFaults).shift();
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
    readFaults,
    limits,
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
