import type { Context } from '@netlify/functions';
import { MINUTE } from '../lib/dates.ts';
import { openNeon } from '../server/platform/db/neon.ts';
import type { Patience } from '../server/platform/db/pool.ts';
import type { Router } from '../server/platform/http/router.ts';
import { SECURITY_HEADERS } from '../server/platform/http/security-headers.ts';
import type { Services } from '../server/platform/services.ts';
import { SettingsError } from '../server/platform/settings.ts';
import type { buildHook } from '../server/site/build-hook.ts';
import { blobQueue, blobStore } from './blob-store.ts';
import { answerForCdn } from './cdn-headers.ts';
import { withMergedPurges } from './merged-purges.ts';
import { purgeCdn } from './purge-cdn.ts';
import { readNetlifySettings } from './settings.ts';
import { finishUpgrade } from './upgrade.ts';

/** A deploy publishes its site and its functions together, so each function carries these facts. */
export interface Deploy {
  contentVersion: number;
  shell: string;
  isPreview: boolean;
}

/** Filled in by the bundler. */
declare const DEPLOY: Deploy;

/** Netlify ends a build after 15 minutes, and it may have waited for its turn. */
const BUILD_TIMEOUT_MS = 20 * MINUTE;

export type FunctionHandler = (request: Request, context: Context) => Promise<Response>;

interface Needs {
  patience?: Patience;
  /** Only a function that asks for builds passes it, since it brings a large HTTP client. */
  buildHook?: typeof buildHook;
}

export function serve(app: Router, needs?: Needs): FunctionHandler {
  return async (request, { ip }) => {
    try {
      const response = await withServices(
        (own) =>
          withMergedPurges(own, (services) =>
            answerForCdn(app, request, { services, clientAddress: ip }),
          ),
        needs,
      );
      return response ?? unavailable('DEPLOY_PREVIEW', 'A deploy preview has no database.');
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;

      console.error(error.message);
      return unavailable(
        'SETTINGS_INVALID',
        "The site's settings are wrong. See the function log.",
      );
    }
  };
}

/** Does nothing in a preview, even one that was given production's secrets by mistake. */
export async function withServices<T>(
  work: (services: Services) => Promise<T>,
  { patience, buildHook }: Needs = {},
): Promise<T | undefined> {
  if (DEPLOY.isPreview) return undefined;

  const settings = readNetlifySettings(process.env);
  if (!settings.databaseUrl)
    throw new SettingsError(['DATABASE_URL must be set for functions too.']);

  const services: Services = {
    db: openNeon(settings.databaseUrl, patience, (db) => finishUpgrade(db, settings)),
    files: blobStore('media'),
    backups: blobStore('backups'),
    trackingQueue: blobQueue(),
    settings,
    now: () => new Date(),
    purgeCache: async (tags) => (settings.offline ? undefined : purgeCdn(tags)),
    site: {
      shell: async () => DEPLOY.shell,
      deployedVersion: () => DEPLOY.contentVersion,
      buildTimeoutMs: BUILD_TIMEOUT_MS,
      scheduleMinutes: 30,
      platform: 'netlify',
    },
  };
  services.site.rebuild = buildHook?.(services);

  // A WebSocket does not survive the pause between two requests.
  return work(services).finally(() => services.db.destroy());
}

function unavailable(code: string, message: string): Response {
  const headers = { ...SECURITY_HEADERS, 'Cache-Control': 'no-store' };
  return Response.json({ message, code }, { status: 503, headers });
}
