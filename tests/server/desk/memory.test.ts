import { expect, test } from 'vitest';
import { utcDay } from '../../../src/lib/dates.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { BREACH, kevCatalogue, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, groupOf, desk, syncKev } = useNewsroom();
const { admin } = server;

const CVE = 'CVE-2025-4411';
const followUps = async (query?) => (await desk(query)).flatMap(({ followUp }) => followUp ?? []);

test('a story was covered by the same CVE, address or story, and links to the place', async () => {
  await deliver(...VPN, ...BREACH, LAW);
  const respelt = `${linkOf(BREACH[1]).replace('https://', 'http://www.')}/?utm_source=x#top`;
  const freetext = await publishIssue(admin, {
    issueNumber: 142,
    content: `## Gateways\n\nPatch cve‑2031‑10533.\n\n## Couriers\n\nSee [this](${respelt}).`,
  });
  const told = await publishIssue(admin, {
    issueNumber: 143,
    template: 'stories',
    stories: [{ title: 'Toys', groupId: await groupOf(LAW) }],
  });

  const rows = await desk();

  expect(rows.map(({ coveredIn }) => coveredIn)).toEqual([[142], [142], [143]]);
  expect(rows.map(({ coverage: [{ through, url }] }) => [through, url])).toEqual([
    ['CVE-2031-10533', expect.stringMatching(`^/newsletter/${freetext.slug}#.*gateways`)],
    ['the same address', expect.stringMatching(`^/newsletter/${freetext.slug}#.*couriers`)],
    ['the same story', `/newsletter/${told.slug}#${told.stories[0].id}`],
  ]);
  expect((await admin.post('/api/admin/desk/draft')).status).toBe(409);
});

test('a draft, a front page and another article at the same path cover nothing', async () => {
  await deliver(
    VPN[0],
    { ...BREACH[0], link: 'https://wire.example/?p=2' },
    { ...LAW, link: 'https://ledger.example/' },
  );
  await createIssue(admin, { content: 'CVE-2031-10533' });
  await publishIssue(admin, { content: 'https://wire.example/?p=1 and https://ledger.example/' });

  expect((await desk()).map(({ coveredIn }) => coveredIn)).toEqual([[], [], []]);
});

test('an issue without the link or the group covers a story by its headline, unless it is old', async () => {
  await deliver(...BREACH, LAW, { outlet: 'Post', title: 'Patch notes' });
  const today = utcDay(new Date());
  const { slug } = await publishIssue(admin, {
    issueNumber: 143,
    publicationDate: today,
    content: '## 3. COURIER Parcelwick confirms breach!\n\nOuch.\n\n## Patch notes\n\nNone.',
  });
  await publishIssue(admin, {
    publicationDate: '2020-01-06',
    content: `## ${LAW.title}\n\nAgain.`,
  });

  expect((await desk()).flatMap(({ coverage }) => coverage)).toEqual([
    {
      issueNumber: 143,
      through: 'the same headline',
      url: expect.stringMatching(`^/newsletter/${slug}#.*courier`),
    },
  ]);
});

test('coverage survives a merge', async () => {
  await deliver(BREACH[0]);
  await deliver(LAW);
  const groupIds = [await groupOf(BREACH[0]), await groupOf(LAW)];
  await publishIssue(admin, {
    template: 'stories',
    stories: [{ title: 'Toys', groupId: groupIds[1] }],
  });

  await admin.post('/api/admin/desk/merge', { groupIds });

  expect(await desk()).toMatchObject([{ groupId: groupIds[0], coveredIn: [1] }]);
});

test('a covered CVE that has entered KEV since leads the desk until it is dismissed', async () => {
  await deliver(...VPN);
  await publishIssue(admin, {
    issueNumber: 143,
    publicationDate: '2025-06-09',
    content: `${CVE} and CVE-2025-1000`,
  });
  await syncKev(
    kevCatalogue({
      [CVE]: '2025-07-20',
      'CVE-2025-1000': '2025-06-01',
      'CVE-2025-2000': '2025-07-20',
    }),
  );

  expect(await desk()).toMatchObject([
    { followUp: CVE, groupId: null, cves: [CVE], severity: 'critical', coveredIn: [143] },
    { title: VPN[0].title },
  ]);

  await admin.put('/api/admin/desk/dismissals', { cveIds: [CVE], dismissed: true });
  expect(await followUps()).toEqual([]);
  expect(await followUps('?view=dismissed')).toEqual([CVE]);
});

test('a follow-up is found through the story’s group, and ends with an issue that names it', async () => {
  const flaw = { outlet: 'Post', title: 'Inkmarsh fixes a flaw', text: `It is ${CVE}.` };
  await deliver(flaw);
  const stories = [{ title: 'Printers', description: 'Patch them.', groupId: await groupOf(flaw) }];
  await publishIssue(admin, { template: 'stories', stories, publicationDate: '2025-07-20' });

  await syncKev(kevCatalogue({ [CVE]: '2025-07-20' }));
  expect(await followUps()).toEqual([CVE]);

  await publishIssue(admin, { content: `${CVE} is exploited now.`, publicationDate: '2025-07-20' });
  expect(await followUps()).toEqual([]);
});

test('a CVE that the catalogue lacked when the issue went out is a follow-up, whatever its date', async () => {
  const known = { 'CVE-2025-1000': '2025-06-01' };
  await publishIssue(admin, { publicationDate: '2025-07-21', content: 'CVE-2025-1000' });
  await syncKev(kevCatalogue(known));
  await publishIssue(admin, { publicationDate: '2025-07-21', content: `${CVE}, CVE-2025-1000` });

  await syncKev(kevCatalogue({ ...known, [CVE]: '2025-07-20' }));

  expect(await followUps()).toEqual([CVE]);
});

test('the draft takes a covered CVE again once it has a follow-up', async () => {
  await deliver({ outlet: 'Post', title: 'Inkmarsh servers attacked', text: `It is ${CVE}.` });
  await publishIssue(admin, { publicationDate: '2025-06-09', content: CVE });
  expect((await admin.post('/api/admin/desk/draft')).status).toBe(409);

  await syncKev(kevCatalogue({ [CVE]: '2025-07-20' }));

  expect((await admin.post('/api/admin/desk/draft')).body.stories).toHaveLength(1);
});
