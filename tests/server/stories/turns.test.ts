import { expect, test } from 'vitest';
import { briefBlockOf } from '../../../src/contract/desk-row.ts';
import { after, DAY, HOUR } from '../../../src/lib/dates.ts';
import { LAW, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, groupOf, desk } = useNewsroom();
const { admin } = server;

const daysAgo = (days) => after(new Date(), -days * DAY);

const TURNS = [
  {
    outlet: 'Wire',
    date: daysAgo(6),
    title: 'Marrowby discloses data breach affecting 3 million customers',
    text: 'The baker Marrowby says that intruders stole the addresses of people who ordered online.',
  },
  {
    outlet: 'Wire',
    date: daysAgo(3),
    title: 'Tin Orchard gang claims the Marrowby hack',
    text: 'The extortion crew has listed Marrowby on its leak site, and threatens to publish files on Friday.',
  },
  {
    outlet: 'Post',
    date: daysAgo(0),
    title: 'Marrowby refuses to pay, and blames a supplier for the breach',
    text: 'A spokeswoman for Marrowby said that a contractor’s login was used, and offered credit monitoring.',
  },
];

const titlesOf = (rows) => rows.map(({ title }) => title);

test('the later turns of a running story go under the row of the most important', async () => {
  for (const turn of TURNS) await deliver(turn);
  await deliver(LAW);

  const rows = await desk();
  expect(titlesOf(rows)).toEqual([TURNS[0].title, LAW.title]);
  expect(rows[0].run.kind).toBe('turns');
  expect(titlesOf(rows[0].run.stories).sort()).toEqual(titlesOf(TURNS).sort());
  expect(await desk(`?run=${rows[0].run.key}`)).toHaveLength(3);
  expect(await desk('?run=turns:none')).toEqual([]);
  expect(await desk('?q=Marrowby')).toHaveLength(3);

  const draft = (await admin.post('/api/admin/desk/draft', {})).body;
  expect(titlesOf(draft.stories)).toEqual([TURNS[0].title, LAW.title]);
});

test('a turn that the editor has worked on has its own row, and a dismissed head gives way', async () => {
  await deliver(...TURNS);

  await admin.put('/api/admin/desk/dismissals', {
    groupIds: [await groupOf(TURNS[0])],
    dismissed: true,
  });
  const [{ run }, ...others] = await desk();
  expect([run.stories.length, others]).toEqual([2, []]);

  await admin.put(`/api/admin/desk/groups/${run.stories[1].groupId}`, { note: 'Mine' });
  expect(await desk()).toMatchObject([{ run: null }, { run: null }]);
});

test('two victims of one gang are no running story', async () => {
  await deliver(
    {
      outlet: 'Wire',
      date: daysAgo(5),
      title: 'Marrowby confirms data breach claimed by ShinyHunters',
      text: 'The baker Marrowby lost its order book to ShinyHunters.',
    },
    {
      outlet: 'Wire',
      title: 'Fennwick Rail discloses breach after ShinyHunters leak',
      text: 'Season tickets of Fennwick Rail were published by ShinyHunters.',
    },
  );

  expect(await desk()).toMatchObject([{ run: null }, { run: null }]);
});

test('nor are two names that begin alike', async () => {
  await deliver(
    {
      outlet: 'Wire',
      title: 'MarrowbyCare confirms data breach',
      text: 'The clinic MarrowbyCare says that intruders stole the records of its patients.',
    },
    TURNS[0],
  );

  expect(await desk()).toMatchObject([{ run: null }, { run: null }]);
});

test('two flaws stay two stories, although each article recalls the other further down', async () => {
  const flaw = (outlet, title, text, recalled) => ({
    outlet,
    title,
    text,
    html: `<p>${text}</p><p>${'And so on. '.repeat(60)}</p><p>It follows ${recalled}.</p>`,
  });
  const crane = 'CVE-2031-4411 lets local users gain root through cloned packets.';
  const whistle = 'CVE-2031-5522 is a write past a buffer in traffic control, and gives root.';
  await deliver(
    flaw('Wire', 'PaperCrane flaw hits the Corvane kernel', crane, 'CVE-2031-5522'),
    flaw('Post', 'Corvane patches PaperCrane bug', crane, 'CVE-2031-5522'),
    flaw('Wire', 'TinWhistle exploit poisons Corvane kernel caches', whistle, 'CVE-2031-4411'),
    flaw('Post', 'New TinWhistle vulnerability in Corvane', whistle, 'CVE-2031-4411'),
  );

  expect(await desk()).toMatchObject([{ run: null }, { run: null }]);
});

test('one article in two feeds is one story, whatever its headlines and dates', async () => {
  const link = 'https://post.example/a-story';
  await deliver({ ...LAW, link, date: daysAgo(40) });
  await deliver({ outlet: 'Mirror', title: 'Worth a read', link });

  expect(await groupOf({ outlet: 'Mirror', title: 'Worth a read', link })).toBe(
    await groupOf({ ...LAW, link }),
  );
  expect(await desk()).toHaveLength(1);
});

test('a turn that has come since the last look is marked under its row, which makes a plain brief', async () => {
  await deliver(TURNS[0]);
  await admin.post('/api/admin/desk/visits');
  server.advance(HOUR);
  await deliver(TURNS[1]);

  const [row] = await desk();
  expect(row.run.stories.map(({ seen }) => seen)).toEqual(['unread', 'new']);
  expect(briefBlockOf(row).markdown).not.toContain('advisories');
});
