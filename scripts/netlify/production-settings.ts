import {
  type Environment,
  readSettings,
  SettingsError,
} from '../../src/server/platform/settings.ts';

const REQUIRED = {
  DATABASE_URL: "Neon's connection string",
  BUILD_HOOK_URL: "the address of one of this site's build hooks",
  SITE_URL: "the site's address",
  SITE_NAME: "the newsletter's name",
  SITE_AUTHOR: "the editor's name",
  CONTACT_EMAIL: 'the address for the legal pages',
  SUBSCRIBE_URL: 'the page that Subscribe opens',
  NETWORK_URL: "the newsletter's page on a professional network",
  ADMIN_PATH: '/security-portal- and a long random ending',
};

const FIRST_DEPLOY = {
  ADMIN_EMAIL: "the administrator's address (for the first deploy only)",
  ADMIN_PASSWORD: 'a password of 12 or more characters (for the first deploy only)',
  ADMIN_SECRET_KEY: 'a security key of 12 or more characters (for the first deploy only)',
};

const SHOWN_TO_READERS = ['SITE_URL', 'CONTACT_EMAIL', 'SUBSCRIBE_URL', 'NETWORK_URL'];
const PLACEHOLDER_HOST = /(\/\/|@)((www\.)?example\.com|localhost|127\.0\.0\.1)([:/]|$)/;

/** All that is missing or wrong for production, so that one failed build tells it all. */
export function productionProblems(environment: Environment, hasAdministrator: boolean): string[] {
  const missing = Object.entries({ ...REQUIRED, ...(!hasAdministrator && FIRST_DEPLOY) })
    .filter(([name]) => !environment[name]?.trim())
    .map(([name, meaning]) => `${name} must be set to ${meaning}.`);

  const placeholders = SHOWN_TO_READERS.filter((name) =>
    PLACEHOLDER_HOST.test(environment[name] ?? ''),
  ).map((name) => `${name} is a placeholder; readers would see it.`);

  return [...missing, ...placeholders, ...malformed(environment)];
}

function malformed(environment: Environment): string[] {
  try {
    readSettings(environment);
    return [];
  } catch (error) {
    if (error instanceof SettingsError) return error.problems;
    throw error;
  }
}
