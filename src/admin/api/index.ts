export { api, readResponse } from './client.ts';
export { ApiError, reasonOf } from './errors.ts';
export { createQuery, type Query, refresh, useQuery } from './queries.ts';
export { $session, showLogin } from './session.ts';
export { useAccount, useIsAdmin } from './use-account.ts';
export { type Action, useAction } from './use-action.ts';
