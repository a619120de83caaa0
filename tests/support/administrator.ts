import { hashCredential } from '../../src/server/auth/secrets.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { CREDENTIALS } from './client.ts';

// At the real cost, logins would be most of the suite's time.
const CHEAP = { N: 16, r: 1, p: 1 };

export async function insertAdministrator(db: Database, changes = {}) {
  return db
    .insertInto('administrators')
    .values({
      name: 'The Editor',
      email: CREDENTIALS.email,
      passwordHash: (await hashCredential(CREDENTIALS.password, CHEAP)).stored,
      keyHash: (await hashCredential(CREDENTIALS.secretKey, CHEAP)).stored,
      createdAt: new Date(),
      ...changes,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export const COLLEAGUE = { ...CREDENTIALS, email: 'colleague@watch.example' };

/** An editor who logs in with `COLLEAGUE`. */
export function insertColleague(db: Database, changes = {}) {
  return insertAdministrator(db, {
    name: 'A Colleague',
    email: COLLEAGUE.email,
    role: 'editor',
    ...changes,
  });
}
