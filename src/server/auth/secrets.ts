import { hash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's recommended scrypt settings: 16 MB, which suits a small function. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

/** Costs as much to check as a real one, and matches nothing. */
export const DECOY_HASH = ['scrypt', COST.N, COST.r, COST.p, 'decoy', ''].join('$');

export function randomToken(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}

/** For random tokens, which need no slow hash. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}

export function safeEqual(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
}

/** The hash names its cost, so that a later release can raise it. */
export async function hashCredential(credential: string, cost = COST): Promise<string> {
  const salt = randomToken(16);
  return ['scrypt', cost.N, cost.r, cost.p, salt, await derive(credential, salt, cost)].join('$');
}

export async function verifyCredential(credential: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', expected = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return safeEqual(await derive(credential, salt, cost), expected);
}

function derive(credential: string, salt: string, cost: typeof COST): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(credential.normalize('NFC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}
