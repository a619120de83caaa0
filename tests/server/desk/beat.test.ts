import { expect, test } from 'vitest';
import { utcDay } from '../../../src/lib/dates.ts';
import { publishIssue } from '../../support/issues.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, groupOf, desk, news } = useNewsroom();
const { admin } = server;

const titles = async (query?) => (await desk(query)).map(({ title }) => title);
const rowOf = async (report) => (await desk()).find(({ title }) => title === report.title);
const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);
const boost = (change) => admin.post('/api/admin/desk/boosted-words', change);
const mute = (change) => admin.post('/api/admin/desk/muted-words', change);
const addCategory = (name, keywords) =>
  admin.post('/api/admin/desk/categories', { name, keywords });

const FLAW = { outlet: 'Post', title: 'Inkmarsh fixes two vulnerabilities' };

test('a boosted word lifts stored and later stories, once, until it is taken back', async () => {
  await deliver(LAW, FLAW);
  const importances = () =>
    server.db.selectFrom('groups').select('importance').orderBy('id').execute();
  const plain = await importances();
  expect(await titles()).toEqual([FLAW.title, LAW.title]);

  await boost({ add: ['Labelling-Law', 'courier'] });
  const boosted = await importances();
  await choose(LAW, { note: 'Ask the ministry' });

  expect(await desk()).toMatchObject([{ boostedBy: 'labelling law' }, { boostedBy: null }]);
  expect(await importances()).toEqual(boosted);

  await boost({ remove: ['labelling-law'] });
  expect(await importances()).toEqual(plain);

  await deliver(...BREACH);
  expect((await desk())[0]).toMatchObject({ title: BREACH[0].title, boostedBy: 'Courier' });
});

test('muting keeps the words of another browser, and a word mutes its plural', async () => {
  await deliver(LAW, FLAW, { outlet: 'Post', title: 'Breaches tripled, says insurer' });

  await Promise.all([mute({ add: ['vulnerability'] }), mute({ add: ['breach', 'la'] })]);

  expect(await titles()).toEqual([LAW.title]);
  expect((await mute({ remove: ['Breach'] })).body.words).toEqual(['la', 'vulnerability']);

  const tooMany = await mute({ add: Array.from({ length: 199 }, (_, index) => `w${index}`) });
  expect(tooMany.body.message).toBe('The list can have at most 200 words.');
});

test('corrections work before a story is public, rank it, and reach its news item', async () => {
  await deliver(LAW, FLAW);

  await choose(LAW, { severity: 'critical', category: 'Privacy' });
  expect((await desk())[0]).toMatchObject({
    title: LAW.title,
    severity: 'critical',
    category: 'Privacy',
    automatic: false,
    judged: { severity: 'low', category: 'Policy' },
  });

  await choose(FLAW, { hidden: true });
  await admin.post('/api/admin/rss-feeds/process');
  expect(await news()).toMatchObject([{ severity: 'critical', category: 'Privacy' }]);

  await choose(LAW, { severity: null, category: null });
  await choose(FLAW, { hidden: null });
  expect(await news()).toHaveLength(2);
  expect(await news()).toContainEqual(
    expect.objectContaining({ severity: 'low', category: 'Policy' }),
  );
  expect((await choose(LAW, { category: 'Gossip' })).status).toBe(400);
  expect((await choose(LAW, { genre: 'gossip' })).status).toBe(400);
});

test('an own category takes the stories with its keywords, and gives them back', async () => {
  const phishing = { outlet: 'Wire', title: 'Mail campaign said to drain accounts' };
  const models = { outlet: 'Wire', title: 'Flaw lets strangers steer LLMs' };
  await deliver(phishing, models);

  const [{ id }] = (await addCategory('AI', ['ai', 'LLM'])).body;
  expect(await desk('?category=AI')).toMatchObject([
    { title: models.title, categoryReason: 'mentions “LLMs”' },
  ]);

  await deliver({ outlet: 'Wire', title: 'Aldermark audits AI chatbots' });
  await choose(phishing, { category: 'AI' });
  await admin.put(`/api/admin/desk/categories/${id}`, { keywords: ['ai', 'llm'] });
  await admin.put(`/api/admin/desk/categories/${id}`, { name: 'Models' });
  expect((await news()).map(({ category }) => category)).toEqual(['Models', 'Models', 'Models']);
  expect((await addCategory('models', [])).status).toBe(409);
  expect((await addCategory('MALWARE', [])).status).toBe(409);

  const { body: draft } = await admin.post('/api/admin/desk/draft');
  const save = (category) =>
    admin.put(`/api/admin/newsletters/${draft.id}`, { stories: [{ title: 'Bots', category }] });
  expect(draft.blocks).toContainEqual(
    expect.objectContaining({ kind: 'heading', title: 'Models' }),
  );
  expect((await server.visitor.get('/api/news/categories')).body).toContain('Models');
  expect(await news('?category=models')).toHaveLength(3);

  await admin.delete(`/api/admin/desk/categories/${id}`);
  expect((await save('Models')).body.stories).toMatchObject([{ category: 'Models' }]);
  expect((await save('Gossip')).body.message).toMatch(/^stories.0.category: must be one of/);
  expect(JSON.stringify([await desk(), await news()])).not.toContain('Models');
  expect((await admin.get('/api/admin/desk?category=Models')).status).toBe(400);
  expect((await addCategory('AI', [])).body).toMatchObject([{ name: 'AI' }]);
});

test('a kept story leads the desk after the next issue, until an issue has it', async () => {
  server.setTime(daysAgo(20));
  await deliver({ ...LAW, date: daysAgo(20) });
  await choose(LAW, { kept: true, note: 'Wait for the vote' });
  expect(await desk('?view=kept')).toMatchObject([{ kept: 'waiting', note: 'Wait for the vote' }]);

  server.setTime(new Date());
  await publishIssue(admin, { publicationDate: utcDay(new Date()) });
  await deliver(...VPN);
  await admin.post('/api/admin/rss-feeds/process');

  expect(await desk()).toMatchObject([{ title: LAW.title, kept: 'due' }, { kept: null }]);
  expect(JSON.stringify(await news())).not.toContain('Wait for');

  await publishIssue(admin, {
    template: 'stories',
    stories: [{ title: 'Toys', groupId: await groupOf(LAW) }],
  });
  expect(await titles()).toEqual([VPN[0].title]);
  expect(await titles('?view=kept')).toEqual([]);
});

test('the lane has what only a trusted feed or a primary source reports', async () => {
  const scoop = { outlet: 'Wire', title: 'Gloamstealer malware poses as a camera driver' };
  const alert = { ...FLAW, outlet: 'Agency', link: 'https://cert.aldermark.example/inkmarsh' };
  await deliver(...VPN, LAW, scoop, alert);

  expect((await titles('?view=trusted')).sort()).toEqual([scoop.title, alert.title]);
});

test('a story names its primary source, also where another outlet leads', async () => {
  const advisory = {
    outlet: 'Quillgate',
    title: 'Quillgate VPN gateway authentication bypass vulnerability exploited',
    text: VPN[0].text,
  };
  await deliver(...VPN, advisory, ...BREACH);

  expect((await rowOf(VPN[0])).primarySource).toEqual({
    name: 'Quillgate',
    url: linkOf(advisory),
    kind: 'vendor',
  });
  expect((await rowOf(BREACH[0])).primarySource).toBeNull();
});

test('one outlet’s run of advisories is one row, without those that the editor cares about', async () => {
  const advisories = ['Valves', 'Pumps', 'Cranes', 'Meters'].map((product, index) => ({
    outlet: 'Agency',
    title: `Corvane ${product}`,
    link: `https://agency.example/notes/icsa-31-225-0${index}`,
  }));
  await deliver(...advisories, LAW);

  const { body, headers } = await admin.get('/api/admin/desk');
  const { run } = body.find((row) => row.run);
  expect([body.length, headers.get('X-Total-Count'), run.stories.length]).toEqual([2, '2', 4]);
  expect(await titles(`?run=${run.key}`)).toEqual(run.stories.map(({ title }) => title));
  expect(await desk('?q=corvane')).toHaveLength(4);

  await boost({ add: ['pump'] });
  expect((await desk())[0]).toMatchObject({ title: 'Corvane Pumps', run: null });
  expect(await desk()).toHaveLength(3);
});
