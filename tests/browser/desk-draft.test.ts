import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { BREACH, LAW, VPN } from '../support/newsroom.ts';
import { startOutlets } from '../support/outlets.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

test('the draft starts from unsaved picks, is made once, and leaves nothing for next week', async () => {
  const outlets = await startOutlets(site.admin);
  await outlets.deliver([...VPN, ...BREACH, LAW]).finally(outlets.stop);
  const page = await browser.openPortal('desk');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const openDesk = () => page.getByRole('tab', { name: 'Desk' }).click();

  await page
    .getByRole('listitem')
    .filter({ hasText: LAW.title })
    .getByRole('button', { name: 'Add', exact: true })
    .click();
  await press("Draft this week's issue");
  await page.getByRole('button', { name: 'Publish Live' }).waitFor();
  await openDesk();
  await press("Draft this week's issue");
  await page.getByText('The desk had nothing to add').first().waitFor();

  const { body: drafts } = await site.admin.get('/api/admin/newsletters');
  expect(drafts).toMatchObject([{ issueNumber: 1, stories: [{}, {}, {}] }]);
  expect(drafts[0].stories.map(({ title }) => title)).toContain(LAW.title);

  await press('Publish Live');
  await press('Publish now');
  await page.getByText('Newsletter Published').first().waitFor();
  await openDesk();
  await page.getByText('Covered in #1').first().waitFor();
  expect(await page.getByRole('button', { name: 'Added' }).count()).toBe(0);
});
