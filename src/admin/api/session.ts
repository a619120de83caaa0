import { atom } from 'nanostores';

const STORAGE_KEY = 'admin_session';
const USER_KEY = 'admin_user';

/** The only user of the first release, whose unsaved work is stored under bare keys. */
const FIRST_USER = '1';

/** Whose unsaved work this page holds, once it has opened any. */
let owner: string | undefined;

/** The session token. While it is null the portal shows its login. */
export const $session = atom<string | null>(stored(STORAGE_KEY));

export function setSession(token: string | null, userId?: number): void {
  try {
    if (userId) localStorage.setItem(USER_KEY, String(userId));
    if (token) localStorage.setItem(STORAGE_KEY, token);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // With storage blocked or full, the session lasts as long as this page.
  }
  follow(token);
}

/** "Go to Admin Login": the address stays, so the same tab opens again afterwards. */
export function showLogin(): void {
  setSession(null);
}

/** What the keys of the user's unsaved work start with. */
export function ownPrefix(): string {
  owner ??= lastUser();
  return owner === FIRST_USER ? '' : `user-${owner}:`;
}

/** The editor outlasts a login, and would show one user's work to the next and save it as theirs. */
function follow(token: string | null): void {
  if (token && owner && owner !== lastUser()) location.reload();
  else $session.set(token);
}

function lastUser(): string {
  return stored(USER_KEY) ?? FIRST_USER;
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

// A login in another tab replaces the cookie, which the old token would no longer match.
globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) follow(stored(STORAGE_KEY));
});
