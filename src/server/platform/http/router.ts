import { type Context, Hono } from 'hono';
import type { Services } from '../services.ts';

export interface Session {
  id: number;
  administratorId: number;
  /** Signs this session's CSRF tokens. */
  csrfKey: string;
}

export interface AppEnv {
  Bindings: { services: Services; clientAddress: string };
  /** `session` is set on every guarded route under /api/admin/. */
  Variables: { session: Session };
}

export type RequestContext = Context<AppEnv>;
export type Router = Hono<AppEnv>;

export function router(): Router {
  return new Hono<AppEnv>();
}
