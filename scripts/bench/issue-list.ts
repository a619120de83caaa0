import { millisecondsOf } from './measure.ts';
import { withPortal } from './portal.ts';
import { addSampleIssues } from './sample-archive.ts';

/** The portal's list of issues, with ten years of them. */
export function run(): Promise<void> {
  return withPortal(async ({ host, page }) => {
    await addSampleIssues(host.services, 500);
    console.log('The list of 500 issues');

    async function measure(
      name: string,
      act: () => Promise<unknown>,
      count: string,
    ): Promise<void> {
      const time = await millisecondsOf(async () => {
        await act();
        await page.getByText(count, { exact: true }).waitFor();
      });
      console.log(`  ${name}: ${time.toFixed(0)} ms`);
    }

    const search = page.getByLabel('Find a newsletter');
    await measure(
      'loading the portal on it',
      () => page.goto(`${host.portalUrl}?tab=issues`),
      '500 issues',
    );
    await measure('finding one', () => search.fill('#321'), '1 issue');
    await measure('showing all again', () => search.clear(), '500 issues');
  });
}
