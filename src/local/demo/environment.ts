import { join } from 'node:path';
import type { Environment } from '../../server/platform/settings.ts';

/** A site of its own, so that the samples never mix with real issues, and one that needs no network. */
export function demoEnvironment(environment: Environment): Environment {
  return {
    ...environment,
    DATA_DIR: environment.DATA_DIR ? join(environment.DATA_DIR, 'demo') : './data-demo',
    DATABASE_URL: undefined,
    // CISA's real catalogue would replace the invented entries.
    KEV_URL: 'off',
    CVE_URL: 'off',
    EPSS_URL: 'off',
  };
}
