import { atom } from 'nanostores';
import { MINUTE } from '../../lib/dates.ts';
import { toast } from '../components/toast.ts';
import { ApiError, errorOf } from './errors.ts';
import { $session, setSession } from './session.ts';

const CSRF_CACHE_LIFETIME = 25 * MINUTE;
const CSRF_REFUSALS = ['CSRF_TOKEN_MISSING', 'CSRF_TOKEN_INVALID'];
const NO_SESSION = 'Admin session required. Please log in to access RSS feed management.';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface CallOptions {
  signal?: AbortSignal;
  /** Lets a small request outlive the page. */
  keepalive?: boolean;
}

/** The latest call that changed something on the server. */
export const $lastChange = atom<{ path: string } | null>(null);

let csrf: { token: string; session: string; expires: number } | undefined;

/** A body is sent as JSON unless it is a FormData or a Blob. Failures throw an ApiError. */
export const api = {
  get: <T>(path: string, options?: CallOptions) => call<T>('GET', path, undefined, options),
  post: <T>(path: string, body?: unknown, options?: CallOptions) =>
    call<T>('POST', path, body, options),
  put: <T>(path: string, body?: unknown, options?: CallOptions) =>
    call<T>('PUT', path, body, options),
  delete: <T>(path: string, options?: CallOptions) => call<T>('DELETE', path, undefined, options),
};

/** As `api`, for an answer that is not JSON, such as a download. */
export async function request(
  method: Method,
  path: string,
  body?: unknown,
  options: CallOptions = {},
): Promise<Response> {
  if (!path.startsWith('/api/admin/')) return send(method, path, { body, ...options });

  const session = $session.get();
  if (!session) throw new ApiError(401, 'SESSION_REQUIRED', NO_SESSION);

  try {
    if (method === 'GET') return await send(method, path, { session, ...options });

    const response = await sendChange(method, path, { session, body, ...options });
    $lastChange.set({ path });
    return response;
  } catch (error) {
    // The RSS screen has an "Authentication Required" view of its own.
    if (method === 'GET' && path === '/api/admin/rss-feeds') throw error;

    // A late refusal of an earlier session must not end the present one.
    if (error instanceof ApiError && error.status === 401 && $session.get() === session) {
      setSession(null);
      toast({ title: 'Session expired', description: 'Please log in again', variant: 'danger' });
    }
    throw error;
  }
}

async function call<T>(...parameters: Parameters<typeof request>): Promise<T> {
  return readAnswer<T>(await request(...parameters));
}

export async function readAnswer<T>(response: Response): Promise<T> {
  try {
    return await response.json();
  } catch {
    throw new ApiError(0, 'UNREADABLE_ANSWER', 'The answer of the server could not be read.');
  }
}

interface Sending extends CallOptions {
  body?: unknown;
  session?: string;
  csrfToken?: string;
}

async function sendChange(
  method: Method,
  path: string,
  sending: Sending & { session: string },
): Promise<Response> {
  const attempt = async (): Promise<Response> =>
    send(method, path, { ...sending, csrfToken: await csrfTokenFor(sending.session) });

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

  const config = await send('GET', '/api/admin/config', { session })
    .then(readAnswer<{ csrfToken?: string } | null>)
    .catch(() => null);
  if (!config?.csrfToken) throw new ApiError(0, 'CSRF_UNAVAILABLE', 'Unable to obtain CSRF token');

  csrf = { token: config.csrfToken, session, expires: Date.now() + CSRF_CACHE_LIFETIME };
  return csrf.token;
}

/** One request with exactly the given tokens. Only login and logout need it directly. */
export async function send(
  method: Method,
  path: string,
  { body, session, csrfToken, ...options }: Sending,
): Promise<Response> {
  const headers = new Headers();
  if (session) headers.set('X-Session-Token', session);
  if (csrfToken) headers.set('X-CSRF-Token', csrfToken);

  const isRaw = body === undefined || body instanceof FormData || body instanceof Blob;
  if (!isRaw) headers.set('Content-Type', 'application/json');
  const payload = isRaw ? body : JSON.stringify({ ...body, _csrf: csrfToken });

  const response = await fetch(path, { method, headers, body: payload, ...options }).catch(
    (error: unknown) => {
      if (options.signal?.aborted) throw error;
      throw new ApiError(0, 'CONNECTION_FAILED', 'Unable to connect to admin service');
    },
  );
  if (!response.ok) throw await errorOf(response);
  return response;
}
