import { type Context, Hono } from 'hono';
import type { Account } from '../../../contract/auth.ts';
import type { Services } from '../services.ts';
import type { CachePolicy } from './caching.ts';

export interface Session {
  id: number;
  user: Account;
  /** Signs this session's CSRF tokens. */
  csrfKey: string;
}

export interface AppEnv {
  Bindings: {
    services: Services;
    clientAddress: string;
    /** Given by a host that has a shared cache. */
    mayCache?(policy: CachePolicy): void;
  };
  /** `session` is set on every guarded route under /api/admin/. */
  Variables: { session: Session };
}

export type RequestContext = Context<AppEnv>;
export type Router = Hono<AppEnv>;

export function router(): Router {
  return new Hono<AppEnv>();
}
