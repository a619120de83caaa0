import { atom } from 'nanostores';
import type { Login, SecurityEvent } from '../../contract/auth.ts';
import { apiAs } from '../api/client.ts';
import { $session, setSession } from '../api/session.ts';
import { navigate } from '../navigation.ts';

/** The addresses that were blocked between the previous login and this one. */
export const $blocks = atom<SecurityEvent[]>([]);

export async function logIn(login: Login): Promise<void> {
  const answer = await apiAs('POST /api/admin/auth', { body: login });

  // Without new codes, this session may be the user's last.
  if (answer.recoveryCodesLeft === 0) navigate('security');
  $blocks.set(answer.blocks);
  setSession(answer.sessionToken, answer.userId);
}

/** This browser forgets the session even if the server can't be reached. */
export async function logOut(): Promise<void> {
  try {
    await apiAs('POST /api/admin/logout', {}, { session: $session.get() ?? undefined });
  } finally {
    setSession(null);
  }
}

/** The token of the invitation link that opened the portal. */
export const $invitation = atom(tokenInAddress());

export function leaveInvitation(): void {
  history.replaceState(null, '', location.pathname + location.search);
  $invitation.set(null);
}

function tokenInAddress(): string | null {
  return new URLSearchParams(globalThis.location?.hash.slice(1)).get('invitation');
}

// A link that is pasted into a tab which shows the portal loads no page.
globalThis.addEventListener?.('hashchange', () => $invitation.set(tokenInAddress()));
