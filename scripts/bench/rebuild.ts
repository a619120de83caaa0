import { join } from 'node:path';
import { buildSite } from '../../src/local/site/build-site.ts';
import { inTemporaryFolder, millisecondsOf } from './measure.ts';
import { SAMPLE_SITE, sampleIssue } from './sample-issue.ts';

export function run(): Promise<void> {
  return inTemporaryFolder(async (folder) => {
    async function secondsFor(count: number): Promise<number> {
      const snapshot = {
        contentVersion: 1,
        referencePaths: [],
        takenAt: new Date().toISOString(),
        site: SAMPLE_SITE,
        pages: [],
        adminPath: '/security-portal-bench',
        tracking: true,
        issues: Array.from({ length: count }, (_, newer) => sampleIssue(count - newer)),
      };
      const workFolder = join(folder, String(count));
      return (await millisecondsOf(() => buildSite(snapshot, { workFolder }))) / 1000;
    }

    console.log('Rebuild, issues of twelve stories');
    // The first build also fills the disk cache.
    await secondsFor(1);

    const empty = await secondsFor(0);
    console.log(`  baseline, empty site: ${empty.toFixed(1)} s`);

    const some = await secondsFor(500);
    console.log(
      `  500 issues: ${some.toFixed(1)} s, ${(some / empty).toFixed(2)} × empty (goal 3)`,
    );

    const many = await secondsFor(5000);
    console.log(
      `  5,000 issues: ${many.toFixed(1)} s, ${(many / some).toFixed(2)} × 500 (goal 10)`,
    );
  });
}
