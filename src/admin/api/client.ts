import { atom } from 'nanostores';
import type {
  AnswerTo,
  AnyInput,
  ArgumentsTo,
  Caller,
  ReadKey,
  RouteKey,
} from '../../contract/api.ts';
import { requestLine } from '../../contract/api.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { MINUTE } from '../../lib/dates.ts';
import { toast } from '../components/toast.ts';
import { ApiError, errorOf } from './errors.ts';
import { $session, setSession } from './session.ts';

const CSRF_CACHE_LIFETIME = 25 * MINUTE;
const CSRF_REFUSALS = ['CSRF_TOKEN_MISSING', 'CSRF_TOKEN_INVALID'];
const NO_CSRF_TOKEN = 'Unable to obtain CSRF token';
const NO_SESSION = 'Admin session required. Please log in to access RSS feed management.';

export interface CallOptions {
  signal?: AbortSignal;
  /** The call fails when no answer has come by then. */
  timeoutMs?: number;
  /** Lets a small request outlive the page. */
  keepalive?: boolean;
  /** The caller shows an expired session in its own way, so the portal doesn't return to its login. */
  showsExpiry?: boolean;
}

/** The latest call that changed something on the server. */
export const $lastChange = atom<{ path: string } | null>(null);

let csrf: { token: string; session: string; expires: number } | undefined;

interface RequestLine {
  method: string;
  path: string;
}

interface Sending extends CallOptions {
  body?: unknown;
  session?: string;
  csrfToken?: string;
}

/** Calls a route of the contract as the logged-in user. Failures throw an ApiError. */
export const api: Caller<CallOptions> = async (
  route: RouteKey,
  input: AnyInput = {},
  options: CallOptions = {},
) => readAnswer(await request(requestLine(route, input), { body: input.body, ...options }));

/** The same with exactly the given session, and no CSRF token. Only login and logout need it. */
export const apiAs: Caller<{ session?: string }> = async (
  route: RouteKey,
  input: AnyInput = {},
  options: Sending = {},
) => readAnswer(await send(requestLine(route, input), { body: input.body, ...options }));

/** A read whose headers matter, or whose answer is a file. */
export function readResponse<Key extends ReadKey>(
  route: Key,
  ...[input, options]: ArgumentsTo<Key, CallOptions>
): Promise<Omit<Response, 'json'> & { json(): Promise<AnswerTo<Key>> }> {
  return request(requestLine(route, input), options ?? {});
}

export interface Counted<T> {
  answer: T;
  total: number | undefined;
}

/** For the query cache, whose keys are paths. */
export async function readPath<T>(path: string, options: CallOptions): Promise<Counted<T>> {
  const response = await request({ method: 'GET', path }, options);
  const total = response.headers.get(TOTAL_HEADER);
  return { answer: await readAnswer(response), total: total ? Number(total) : undefined };
}

async function request(line: RequestLine, { showsExpiry, ...sending }: Sending): Promise<Response> {
  const session = $session.get();
  if (!session) throw new ApiError(401, 'SESSION_REQUIRED', NO_SESSION);

  try {
    if (line.method === 'GET') return await send(line, { session, ...sending });

    const response = await sendChange(line, { session, ...sending });
    $lastChange.set({ path: line.path });
    return response;
  } catch (error) {
    // A late refusal of an earlier session must not end the present one.
    const hasExpired =
      error instanceof ApiError && error.status === 401 && $session.get() === session;
    if (hasExpired && !showsExpiry) {
      setSession(null);
      toast({ title: 'Session expired', description: 'Please log in again', variant: 'danger' });
    }
    throw error;
  }
}

async function readAnswer<T>(response: Response): Promise<T> {
  try {
    return await response.json();
  } catch {
    throw new ApiError(0, 'UNREADABLE_ANSWER', 'The answer of the server could not be read.');
  }
}

async function sendChange(
  line: RequestLine,
  sending: Sending & { session: string },
): Promise<Response> {
  const attempt = async (): Promise<Response> =>
    send(line, { ...sending, csrfToken: await csrfTokenFor(sending.session) });

  try {
    return await attempt();
  } catch (error) {
    const refused =
      error instanceof ApiError && error.status === 403 && CSRF_REFUSALS.includes(error.code);
    if (!refused) throw error;

    csrf = undefined;
    return attempt();
  }
}

async function csrfTokenFor(session: string): Promise<string> {
  if (csrf?.session === session && csrf.expires > Date.now()) return csrf.token;

  const config = await apiAs('GET /api/admin/config', {}, { session }).catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.status === 0) throw error;
    throw new ApiError(error.status, error.code, `${NO_CSRF_TOKEN}: ${error.reason}`);
  });
  if (!config.csrfToken) throw new ApiError(0, 'CSRF_UNAVAILABLE', NO_CSRF_TOKEN);

  csrf = { token: config.csrfToken, session, expires: Date.now() + CSRF_CACHE_LIFETIME };
  return csrf.token;
}

/** A body is sent as JSON unless it is a Blob. */
async function send(
  { method, path }: RequestLine,
  { body, session, csrfToken, timeoutMs, ...options }: Sending,
): Promise<Response> {
  const headers = new Headers();
  if (session) headers.set('X-Session-Token', session);
  if (csrfToken) headers.set('X-CSRF-Token', csrfToken);

  const isRaw = body === undefined || body instanceof Blob;
  if (!isRaw) headers.set('Content-Type', 'application/json');
  const payload = isRaw ? body : JSON.stringify({ ...body, _csrf: csrfToken });

  const signal = timeoutMs ? AbortSignal.timeout(timeoutMs) : options.signal;
  const response = await fetch(path, { method, headers, body: payload, ...options, signal }).catch(
    (error: unknown) => {
      if (options.signal?.aborted) throw error;
      if (signal?.aborted) throw new ApiError(0, 'NO_ANSWER', 'The server did not answer.');
      throw new ApiError(0, 'CONNECTION_FAILED', 'Unable to connect to admin service');
    },
  );
  if (!response.ok) throw await errorOf(response);
  return response;
}
