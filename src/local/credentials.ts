import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type {
  AdministratorCredentials,
  Environment,
  Settings,
} from '../server/platform/settings.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** For the terminal. A secret that came from the settings is not repeated, to keep it out of logs. */
export function describeCredentials(
  { email, password, secretKey }: AdministratorCredentials,
  { administrator: given }: Settings,
): string {
  const isAllGiven = given.password && given.secretKey;

  return [
    isAllGiven ? 'Log in with:' : 'Log in with these. Save them now: they are not shown again.',
    `  Email:         ${email}`,
    `  Password:      ${given.password ? '(as in ADMIN_PASSWORD)' : password}`,
    `  Security key:  ${given.secretKey ? '(as in ADMIN_SECRET_KEY)' : secretKey}`,
  ].join('\n');
}

/** A command that can be pasted into a second terminal, and reaches this host's database. */
export function describeReset(
  { dataDir, databaseUrl }: Settings,
  environment: Environment,
): string {
  const isCheckout = existsSync(join(PACKAGE_ROOT, 'scripts', 'launch.mjs'));
  const words = [
    // The demo ignores DATABASE_URL, but the command would reset the real site's login there.
    ...(environment.DATABASE_URL && !databaseUrl ? ['DATABASE_URL='] : []),
    `DATA_DIR=${quoted(resolve(dataDir))}`,
    isCheckout ? 'npm run cli --' : 'watchdesk',
    'admin reset',
  ];
  return `Lost your login? This makes a new one:\n  ${words.join(' ')}`;
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
