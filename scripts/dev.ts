// `npm run dev`: Astro's dev server with the API inside it. Pages and server code reload on change.
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { type AstroIntegration, dev } from 'astro';
import { appFor } from '../src/local/app-for.ts';
import { writeWhole } from '../src/local/files.ts';
import { appAnswers } from '../src/local/http/app-answers.ts';
import {
  Cleanup,
  claimDataFolder,
  ensureAdministrator,
  openServices,
} from '../src/local/installation.ts';
import { PACKAGE_ROOT } from '../src/local/package-root.ts';
import { untilAskedToStop } from '../src/local/signals.ts';
import { announce } from '../src/local/start.ts';
import type { Services } from '../src/server/platform/services.ts';
import { localUrl, readSettings } from '../src/server/platform/settings.ts';
import { noteBuildEnded } from '../src/server/site/rebuilds.ts';
import { takeSnapshot } from '../src/server/workflows/snapshot.ts';
import { loadEnvFile } from './launcher/env-file.mjs';

const inPackage = (path: string): string => realpathSync(join(PACKAGE_ROOT, path));

/** Where the real host would rebuild, the pages get a new snapshot to read. */
async function followContent(services: Services, adminPath: string): Promise<void> {
  const file = resolve(services.settings.dataDir, 'snapshot.json');
  let version = 0;

  async function refresh(): Promise<void> {
    const snapshot = await takeSnapshot(services, adminPath);
    await writeWhole(file, JSON.stringify(snapshot));
    version = snapshot.contentVersion;
  }

  await refresh();
  process.env.WATCHDESK_SNAPSHOT = file;
  services.site = {
    ...services.site,
    deployedVersion: () => version,
    rebuild: () => refresh().then(() => noteBuildEnded(services)),
  };
}

function withApi(services: Services): AstroIntegration {
  return {
    name: 'watchdesk:api',
    hooks: {
      'astro:server:setup': ({ server }) => {
        // Through Vite, which loads the server's code anew once it has changed.
        const answer = appAnswers(services, async (path) => {
          const latest = await server.ssrLoadModule(inPackage('src/local/app-for.ts'));
          return latest.appFor(path);
        });

        const toApp = getRequestListener(
          // The adapter's stand-in for a Request can't be given a new body, which the body limit does.
          (request, { incoming }) =>
            answer(new Request(request.url, request), incoming.socket.remoteAddress ?? ''),
          { overrideGlobalObjects: false },
        );

        server.middlewares.use((request, response, next) => {
          const [path = ''] = (request.url ?? '').split('?', 1);
          if (appFor(path)) void toApp(request, response);
          else next();
        });
      },
    },
  };
}

async function run(cleanup: Cleanup): Promise<void> {
  loadEnvFile();
  const settings = readSettings({ DATA_DIR: './data-dev', ...process.env });
  const { host, port, dataDir } = settings;

  const ready = Promise.withResolvers<Services>();
  await claimDataFolder(dataDir, ready.promise, cleanup);
  const { services, adminPath } = await openServices(settings, cleanup);
  await followContent(services, adminPath);

  const server = await dev({
    root: PACKAGE_ROOT,
    site: settings.site.url,
    server: { host, port },
    integrations: [withApi(services)],
    vite: {
      // Two dev servers that share the packages would overwrite each other's cache.
      cacheDir: resolve(dataDir, 'vite-cache'),
      server: {
        strictPort: true,
        // By default Vite serves the whole checkout, with its data folders and their backups.
        fs: { allow: [inPackage('src'), inPackage('node_modules')] },
        watch: { ignored: [`${resolve(dataDir)}/**`, `${inPackage('.')}/{data,data-*,.node}/**`] },
      },
    },
  });
  cleanup.add(() => server.stop());

  const url = localUrl(host, server.address.port);
  services.site.shell = async () => (await fetch(`${url}/shell`)).text();

  const newCredentials = await ensureAdministrator(services);
  ready.resolve(services);
  announce({ url, portalUrl: url + adminPath, services, newCredentials });
  await untilAskedToStop();
}

const cleanup = new Cleanup();
try {
  await run(cleanup);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
await cleanup.run();
