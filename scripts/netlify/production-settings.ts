import { isPlaceholderAddress } from '../../src/lib/placeholders.ts';
import { readNetlifySettings } from '../../src/netlify/settings.ts';
import { type Environment, SettingsError } from '../../src/server/platform/settings.ts';

const REQUIRED = {
  DATABASE_URL: "Neon's connection string",
  BUILD_HOOK_URL: "the address of one of this site's build hooks",
  ADMIN_PATH: '/security-portal- and a long random ending',
};

const FIRST_DEPLOY = {
  ADMIN_EMAIL: "the administrator's address (for the first deploy only)",
  ADMIN_PASSWORD: 'a password of 12 or more characters (for the first deploy only)',
  ADMIN_SECRET_KEY: 'a security key of 12 or more characters (for the first deploy only)',
};

const SHOWN_TO_READERS = ['SITE_URL', 'CONTACT_EMAIL', 'SUBSCRIBE_URL', 'NETWORK_URL'];

/** All that is missing or wrong for production, so that one failed build tells it all. */
export function productionProblems(environment: Environment, hasAdministrator: boolean): string[] {
  const missing = Object.entries({ ...REQUIRED, ...(!hasAdministrator && FIRST_DEPLOY) })
    .filter(([name]) => !environment[name]?.trim())
    .map(([name, meaning]) => `${name} must be set to ${meaning}.`);

  const placeholders = SHOWN_TO_READERS.filter((name) =>
    isPlaceholderAddress(environment[name] ?? ''),
  ).map((name) => `${name} is a placeholder; readers would see it.`);

  // Netlify sets `URL`, so only a build elsewhere can lack both.
  if (!environment.SITE_URL?.trim() && !environment.URL) {
    missing.push("SITE_URL must be set to the site's address.");
  }

  return [...missing, ...placeholders, ...malformed(environment)];
}

function malformed(environment: Environment): string[] {
  try {
    // Netlify serves a file under its name in lower case.
    readNetlifySettings({ ...environment, ADMIN_PATH: environment.ADMIN_PATH?.toLowerCase() });
    return [];
  } catch (error) {
    if (error instanceof SettingsError) return error.problems;
    throw error;
  }
}
