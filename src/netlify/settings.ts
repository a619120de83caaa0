import { type Environment, readSettings, type Settings } from '../server/platform/settings.ts';

/** Netlify sets `URL` to the project's main address. */
export function readNetlifySettings(environment: Environment): Settings {
  return readSettings({
    ...environment,
    SITE_URL: environment.SITE_URL?.trim() || environment.URL,
  });
}
