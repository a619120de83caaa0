import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hash,
  randomBytes,
  scrypt,
  timingSafeEqual,
} from 'node:crypto';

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

/** What is stored of a credential, and a key that only the credential itself gives again. */
export interface HashedCredential {
  stored: string;
  key: string;
}

/** The hash names its cost, so that a later release can raise it. */
export async function hashCredential(credential: string, cost = COST): Promise<HashedCredential> {
  const salt = randomToken(16);
  const key = await derive(credential, salt, cost);
  return { stored: ['scrypt', cost.N, cost.r, cost.p, salt, hashToken(key)].join('$'), key };
}

/** Returns the credential's key if it is the right one. */
export async function verifyCredential(
  credential: string,
  stored: string,
): Promise<string | undefined> {
  const [, N, r, p, salt = '', expected = ''] = stored.split('$');
  const key = await derive(credential, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return safeEqual(hashToken(key), expected) ? key : undefined;
}

/** One key from those of a user's password and security key. It is stored nowhere. */
export function sealingKeyOf(passwordKey: string, secretKeyKey: string): Buffer {
  return createHmac('sha256', passwordKey).update(secretKeyKey).digest();
}

export function seal(secret: string, key: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  const sealed = Buffer.concat([cipher.update(secret), cipher.final()]);
  return [nonce, sealed, cipher.getAuthTag()].map((part) => part.toString('base64url')).join('.');
}

export function unseal(stored: string, key: Buffer): string {
  const [nonce = '', sealed = '', tag = ''] = stored.split('.');
  const decipher = createDecipheriv('aes-256-gcm', key, Buffer.from(nonce, 'base64url'));
  decipher.setAuthTag(Buffer.from(tag, 'base64url'));
  return decipher.update(sealed, 'base64url', 'utf8') + decipher.final('utf8');
}

function derive(credential: string, salt: string, cost: typeof COST): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(credential.normalize('NFC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}
