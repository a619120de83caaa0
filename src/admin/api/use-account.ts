import type { Account } from '../../contract/auth.ts';
import { type Query, useQuery } from './queries.ts';

/** The user who is logged in. An expired session is left for the open tab to report. */
export function useAccount(): Query<Account> {
  return useQuery('GET /api/admin/account', {}, { showsExpiry: true });
}

/** False too until the server has said. It only hides controls: the server does the refusing. */
export function useIsAdmin(): boolean {
  return useAccount().data?.role === 'admin';
}
