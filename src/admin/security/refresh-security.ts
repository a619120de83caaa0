import { refresh } from '../api/index.ts';

/** A change to one's login shows in the log and in the sessions. A refusal is logged too. */
export function refreshSecurity(): void {
  refresh('/api/admin/dashboard', '/api/admin/account');
}
