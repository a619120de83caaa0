import { expect, it } from 'vitest';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const ROUTE = '/api/admin/export/markdown';

const server = useServer();

it('gives each issue as a file with front matter, to the editor alone', async () => {
  await publishIssue(server.admin, { title: 'Keys: "lost"', slug: 'keys', topics: ['Cloud'] });
  const stories = [{ title: 'Gateway flaw', description: 'Patch **now**.' }];
  await createIssue(server.admin, { slug: 'next', template: 'stories', stories });

  const { files, next, total } = (await server.admin.get(ROUTE)).body;

  expect({ next, total }).toEqual({ next: null, total: 2 });
  expect(files[0].path).toBe('published/2025-06-09-keys.md');
  expect(files[0].text.split('\n')).toEqual([
    '---',
    'title: "Keys: \\"lost\\""',
    'slug: "keys"',
    'issue: 1',
    'date: "2025-06-09"',
    'author: "The Editor"',
    'summary: "Little happened, which is news."',
    'topics: ["Cloud"]',
    'draft: false',
    '---',
    '',
    'Nothing was breached.',
    '',
  ]);
  expect(files[1].path).toBe('drafts/2025-06-09-next.md');
  expect(files[1].text).toMatch(/draft: true.*Gateway flaw.*Patch \*\*now\*\*\./s);
  expect((await server.visitor.get(ROUTE)).status).toBe(401);
});

it('ends a page by size, and goes on from there', async () => {
  for (const slug of ['a', 'b', 'c']) {
    await createIssue(server.admin, { slug, content: 'word '.repeat(120_000) });
  }

  const first = (await server.admin.get(ROUTE)).body;
  const second = (await server.admin.get(`${ROUTE}?after=${first.next}`)).body;

  expect(first.files).toHaveLength(2);
  expect(second).toMatchObject({ files: [{ path: 'drafts/2025-06-09-c.md' }], next: null });
});

it('goes on to the pages, published or not', async () => {
  await createIssue(server.admin, { content: 'word '.repeat(220_000) });
  const picture = `/media/${'0'.repeat(32)}-1x1.png`;
  const about = { slug: 'about', title: 'About', markdown: `![Us](${picture})`, published: true };
  await server.admin.post('/api/admin/pages', about);
  await server.admin.post('/api/admin/pages', { slug: 'later', title: 'Later' });

  const { next } = (await server.admin.get(ROUTE)).body;

  expect((await server.admin.get(`${ROUTE}?after=${next}`)).body).toEqual({
    files: [
      {
        path: 'pages/about.md',
        text: `---\ntitle: "About"\nslug: "about"\ndraft: false\n---\n\n![Us](..${picture})\n`,
      },
      { path: 'pages/later.md', text: '---\ntitle: "Later"\nslug: "later"\ndraft: true\n---\n' },
    ],
    next: null,
    total: 3,
  });
});
