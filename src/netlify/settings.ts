import { type Environment, readSettings, type Settings } from '../server/platform/settings.ts';

/** Netlify sets `SITE_NAME` to the project's subdomain, and `URL` to its main address. */
export function readNetlifySettings(environment: Environment): Settings {
  return readSettings({
    ...environment,
    SITE_NAME: undefined,
    SITE_URL: environment.SITE_URL?.trim() || environment.URL,
  });
}
