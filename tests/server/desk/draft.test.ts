import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/document/markdown/parse.ts';
import { linksOf, markdownToText } from '../../../src/document/markdown/render.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { BREACH, kevCatalogue, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, groupOf, desk, syncKev } = useNewsroom();
const { admin } = server;

const FLAW = { outlet: 'Post', title: 'Inkmarsh patches print server vulnerability' };
const NAMES = 'Ashgrove Bellwick Corvane Dunmere Elmsley Fennwick Gorsey Hallam Ivers'.split(' ');

const draft = async () => (await admin.post('/api/admin/desk/draft')).body;
const storyOf = async (report) =>
  (await admin.post('/api/admin/desk/story-from-url', { url: linkOf(report) })).body;
const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);
const outline = ({ blocks }) =>
  blocks.map((block) =>
    block.kind === 'heading' ? `# ${block.title}` : (block.title ?? block.kind),
  );
const heading = (title) => ({ kind: 'heading', title });

test('the draft starts from the hand-picked stories, which are covered once it is out', async () => {
  await deliver(...VPN, ...BREACH, LAW, FLAW);
  const picked = { ...(await storyOf(LAW)), description: 'In my words.' };
  const { id } = await createIssue(admin, {
    title: 'Mine',
    template: 'stories',
    stories: [picked],
  });

  const issue = await draft();

  expect(issue).toMatchObject({ id, title: 'Mine' });
  expect(issue.stories[0]).toMatchObject({ id: picked.id, description: 'In my words.' });
  expect(outline(issue)).toEqual([
    ...['# Top stories', LAW.title, VPN[0].title, BREACH[0].title],
    ...['# Vulnerabilities', FLAW.title, '# Key Takeaways', 'text'],
  ]);

  await admin.put(`/api/admin/newsletters/${id}/publish`);
  expect((await draft()).code).toBe('NO_STORIES');
});

test('pressed twice, or twice at once, it makes one issue', async () => {
  await deliver(...VPN, ...BREACH);

  const [first] = await Promise.all([draft(), draft()]);

  expect(await draft()).toMatchObject({ id: first.id, version: 1, blocks: first.blocks });
  expect((await admin.get('/api/admin/newsletters')).body).toHaveLength(1);
});

test('a week of criticals neither opens the issue nor fills it, and the rest are briefs', async () => {
  const criticals = NAMES.map((name) => ({ outlet: 'Wire', title: `${name} *gateway* flaw` }));
  await deliver(...criticals, ...BREACH, LAW);
  for (const report of criticals) await choose(report, { severity: 'critical' });

  const issue = await draft();
  const briefs = issue.blocks.filter(({ kind }) => kind === 'brief');

  expect(issue.stories.map(({ severity }) => severity === 'critical')).toEqual([
    ...[true, false, false],
    ...[true, true, true, true],
  ]);
  expect(briefs).toHaveLength(4);
  expect(markdownToText(briefs[0].markdown)).toMatch(/^\w+ \*gateway\* flaw\. \(Wire/);
  expect(linksOf(parseMarkdown(briefs[0].markdown))).toEqual([
    expect.stringContaining('wire.example'),
  ]);
  expect((await draft()).blocks).toEqual(issue.blocks);

  await admin.put(`/api/admin/newsletters/${issue.id}/publish`);
  expect((await desk()).filter(({ coveredIn }) => coveredIn.length === 0)).toEqual([]);
});

test('criticals that are no stories come before the other briefs', async () => {
  const criticals = NAMES.map((name) => ({ outlet: 'Wire', title: `${name} gateway flaw` }));
  const kinds = ['stealer spreads', 'confirms data breach'];
  const others = NAMES.flatMap((name) =>
    kinds.map((kind, index) => ({ outlet: 'Wire', title: `${name}${index}ton ${kind}` })),
  );
  await deliver(...criticals, ...others);
  for (const report of criticals) await choose(report, { severity: 'critical' });
  await admin.post('/api/admin/desk/boosted-words', { add: ['stealer', 'breach'] });

  const briefs = (await draft()).blocks.filter(({ kind }) => kind === 'brief');

  expect(briefs.map(({ markdown }) => markdown.includes('gateway flaw'))).toEqual([
    ...[true, true, true, true],
    ...[false, false, false, false],
  ]);
});

test('it takes open follow-ups and what was kept for it, but not what is kept for later or hidden', async () => {
  await deliver(LAW, FLAW, ...BREACH, ...VPN);
  await choose(LAW, { kept: true, note: 'Ask the ministry' });
  await publishIssue(admin, { publicationDate: '2025-06-09', content: 'CVE-2025-4411' });
  await syncKev(kevCatalogue({ 'CVE-2025-4411': '2025-07-20' }));
  await choose(FLAW, { kept: true });
  await choose(BREACH[0], { hidden: true });

  const issue = await draft();

  expect(issue.stories.map(({ title }) => title)).toEqual([
    LAW.title,
    expect.stringMatching(/^Now exploited.*CVE-2025-4411/),
    VPN[0].title,
  ]);
  expect(JSON.stringify(issue)).not.toContain('Ask the ministry');
  expect((await draft()).blocks).toEqual(issue.blocks);
});

test('the sections are the last issue’s, by their titles or by what they held', async () => {
  await publishIssue(admin, {
    blocks: [
      ...[heading('From me'), { kind: 'text', markdown: 'Hello.' }],
      ...[heading('Westminster'), { kind: 'story', title: 'A bill', category: 'Policy' }],
      ...[heading('Patch now'), { kind: 'story', title: 'A fix', category: 'Security' }],
      ...[heading('Ouch'), { kind: 'story', title: 'A leak', category: 'Data Breach' }],
    ],
  });
  await deliver(...VPN, ...BREACH, LAW);

  expect(outline(await draft()).slice(0, -2)).toEqual([
    ...['# Westminster', LAW.title, '# Patch now', VPN[0].title, '# Ouch', BREACH[0].title],
  ]);
});

test('it fills the sections of a draft and leaves its prose alone, as a plan foretells', async () => {
  await deliver(...VPN, ...BREACH, LAW);
  const blocks = [
    ...[heading('Thoughts on attacks'), { kind: 'text', markdown: 'Hello.' }],
    ...[heading('Incidents'), { kind: 'text', markdown: '' }],
    ...[heading('Everything'), await storyOf(LAW)],
  ];

  const { body: plan } = await admin.post('/api/admin/desk/draft/plan', { blocks });
  expect((await admin.get('/api/admin/newsletters')).body).toEqual([]);

  const { id } = (await admin.post('/api/admin/newsletters', { blocks, autosave: true })).body;
  const { body } = await admin.post('/api/admin/desk/draft', { issueId: id });

  expect(outline(plan)).toEqual(outline(body));
  expect(outline(body)).toEqual([
    ...['# Thoughts on attacks', 'text', '# Incidents', BREACH[0].title],
    ...['# Everything', LAW.title, VPN[0].title],
  ]);
});
