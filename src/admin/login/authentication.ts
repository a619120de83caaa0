import { atom } from 'nanostores';
import type { Login, SecurityEvent } from '../../contract/auth.ts';
import { apiAs } from '../api/client.ts';
import { $session, setSession } from '../api/session.ts';

/** The addresses that were blocked between the previous login and this one. */
export const $blocks = atom<SecurityEvent[]>([]);

export async function logIn(login: Login): Promise<void> {
  const { sessionToken, blocks } = await apiAs('POST /api/admin/auth', { body: login });

  $blocks.set(blocks);
  setSession(sessionToken);
}

/** This browser forgets the session even if the server can't be reached. */
export async function logOut(): Promise<void> {
  try {
    await apiAs('POST /api/admin/logout', {}, { session: $session.get() ?? undefined });
  } finally {
    setSession(null);
  }
}
