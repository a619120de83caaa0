import { withOwnServices } from '../../src/local/command-services.ts';
import { type Environment, readSettings } from '../../src/server/platform/settings.ts';
import { type ApiClient, apiClient, logIn } from '../../tests/support/client.ts';
import { printedCredentials, spawnWatchdesk } from '../../tests/support/processes.ts';
import { inTemporaryFolder } from './measure.ts';
import { addSampleIssues } from './sample-archive.ts';

export interface RunningHost {
  url: string;
  pid: number | undefined;
  admin: ApiClient;
  environment: Environment;
}

/** The real command in a process of its own, on the embedded database. */
export function withHost(
  issues: number,
  work: (host: RunningHost) => Promise<void>,
): Promise<void> {
  return inTemporaryFolder(async (folder) => {
    const environment = {
      DATA_DIR: folder,
      PORT: '0',
      FETCH_ALLOW_HOSTS: '127.0.0.1',
      KEV_URL: 'off',
      EPSS_URL: 'off',
      CVE_URL: 'off',
    };
    await withOwnServices(readSettings(environment), (services) =>
      addSampleIssues(services, issues),
    );

    const host = spawnWatchdesk(['start'], environment);
    try {
      const url = await host.untilRunning();
      const session = await logIn(
        apiClient(() => url),
        printedCredentials(host.output()),
      );
      const admin = apiClient(
        () => url,
        async () => session,
      );

      await work({ url, pid: host.child.pid, admin, environment });
    } finally {
      host.child.kill();
      await host.ended;
    }
  });
}
