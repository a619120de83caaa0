import { expect, test } from 'vitest';
import { revealBidi } from '../../../src/lib/bidi.ts';
import { publishIssue } from '../../support/issues.ts';
import { useNewsroom } from '../../support/newsroom.ts';

const { server, deliver } = useNewsroom();
const { admin, visitor } = server;

const FILE = 'invoice\u202efdp.exe';
const SHOWN = 'invoice‹U+202E›fdp.exe';
const CONTROLS = /[\u202a-\u202e\u2066-\u2069]|&#x?202e/i;

test('a character that reorders text reaches no reader, from any field, and stays stored', async () => {
  const markdown = `\`${FILE}\` &#x202E; \u2067 Patch CVE-2024-3400 to 10.4.2\n\n\`\`\`\n${FILE}\n\`\`\``;
  const { id, slug, title } = await publishIssue(admin, {
    ...{ title: FILE, summary: FILE, author: FILE, topics: [FILE], emailSubject: FILE },
    blocks: [
      { kind: 'heading', title: FILE },
      {
        kind: 'story',
        title: FILE,
        source: FILE,
        description: markdown,
        note: markdown,
      },
      { kind: 'brief', markdown },
      { kind: 'sponsor', name: FILE, headline: FILE, markdown },
    ],
  });

  const paths = [
    `/newsletter/${slug}`,
    '/api/newsletters',
    '/api/search?q=patch',
    '/cve/CVE-2024-3400',
  ];
  const answers = [
    ...(await Promise.all(paths.map((path) => visitor.get(path)))),
    await admin.get(`/api/admin/newsletters/${id}/email`),
    await admin.get('/api/admin/sponsors'),
  ];

  for (const { text } of answers) {
    expect(text).toContain(SHOWN);
    expect(text).not.toMatch(CONTROLS);
  }
  expect(title).toBe(FILE);
});

test('one in an outlet’s report turns nothing around in the news or the portal', async () => {
  // Reading a feed drops overrides, and leaves the marks.
  await deliver({ outlet: 'Wire', title: `Ransomware in ${FILE}\u200f 10 4`, text: FILE });
  const paths = [
    '/api/admin/desk',
    '/api/admin/rss-items',
    '/api/admin/news',
    '/api/news',
    '/news.xml',
  ];

  for (const path of paths) {
    const { text } = await admin.get(path);
    expect([text.includes('exe‹U+200F› 10 4'), CONTROLS.test(text)], path).toEqual([true, false]);
  }
});

test('Hebrew and Arabic keep their marks, and English does not', () => {
  expect(revealBidi('שלום!\u200f 10')).toBe('שלום!\u200f 10');
  expect(revealBidi('Version\u200f 10 4')).toBe('Version‹U+200F› 10 4');
});

test.each([...'\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'])(
  'an embedding, override or isolate is shown among any letters (%#)',
  (control) => expect(revealBidi(`שלום${control}`)).toMatch(/^שלום‹U\+20[26].›$/),
);
