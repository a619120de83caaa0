import { describe, expect, it, vi } from 'vitest';
import { DatabaseUnavailableError } from '../../../src/server/platform/db/errors.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

describe('an issue without a static page', () => {
  it('is readable on the first request after publishing, between its neighbours', async () => {
    const publish = (title: string, publicationDate: string) =>
      publishIssue(server.admin, { title, publicationDate });
    const newer = await publish('Newer', '2025-06-16');
    const older = await publish('Older', '2025-06-02');
    const { slug } = await publish('Between', '2025-06-09');

    const page = await server.visitor.get(`/newsletter/${slug}`);

    expect(page.status).toBe(200);
    expect(page.headers.get('Content-Type')).toContain('text/html');
    expect(page.headers.get('Netlify-Cache-Tag')).toContain('issues');
    expect(page.text).toContain('<title>Between | Watchdesk Weekly</title>');
    expect(page.text).toContain(`rel="canonical" href="https://watch.example/newsletter/${slug}"`);
    expect(page.text).toContain('Nothing was breached.');
    expect(page.text).toContain(`href="/newsletter/${older.slug}" rel="prev"`);
    expect(page.text).toContain(`href="/newsletter/${newer.slug}" rel="next"`);
  });

  it('keeps text that looks like markup or like the shell’s placeholders', async () => {
    const title = `</script><!-- $& $' %%body%% "quoted"`;
    const { slug } = await publishIssue(server.admin, { title, content: 'Costs $& and %%head%%.' });

    const { text } = await server.visitor.get(`/newsletter/${slug}`);

    const [, json] = text.match(/<script type="application\/ld\+json">(.*?)<\/script>/s);
    expect(JSON.parse(json)).toMatchObject({
      '@type': 'Article',
      headline: title,
      datePublished: '2025-06-09T12:00:00.000Z',
    });
    expect(json).not.toContain('<');
    expect(text.match(/<h1>/g)).toHaveLength(1);
    expect(text).toContain('Costs $&amp; and %%head%%.');
  });

  it('links the CVE ids of its title, summary and corrections, as they are written', async () => {
    const fields = { title: 'On CVE-2024-1111', summary: 'And cve-2024-2222/3333.' };
    const { id, slug } = await publishIssue(server.admin, fields);
    await server.admin.put(`/api/admin/newsletters/${id}`, { correction: 'Or CVE-2024-4444.' });

    const { text } = await server.visitor.get(`/newsletter/${slug}`);

    expect(
      [...text.matchAll(/href="\/cve\/(.*?)".*?>(.*?)</g)].map((link) => link.slice(1)),
    ).toEqual([
      ['CVE-2024-1111', 'CVE-2024-1111'],
      ['CVE-2024-2222', 'cve-2024-2222'],
      ['CVE-2024-3333', '3333'],
      ['CVE-2024-4444', 'CVE-2024-4444'],
    ]);
  });

  it('is not found while it is a draft, after it is withdrawn, or at any odd address', async () => {
    const draft = await createIssue(server.admin, { title: 'Secret plans' });
    const withdrawn = await publishIssue(server.admin, { title: 'Secret regrets' });
    await server.admin.put(`/api/admin/newsletters/${withdrawn.id}/unpublish`);

    for (const slug of [draft.slug, withdrawn.slug, 'latest', '', 'a/b', '%E0%A4%A', '%27']) {
      for (const section of ['newsletter', 'p']) {
        const page = await server.visitor.get(`/${section}/${slug}`);

        expect(page.status, `/${section}/${slug}`).toBe(404);
        expect(page.text).toContain('Newsletter Not Found');
        expect(page.text).toContain('content="noindex"');
        expect(page.text).not.toMatch(/secret/i);
      }
    }
  });
});

it('redirects Substack’s addresses and a trailing slash to the issue', async () => {
  await publishIssue(server.admin, { slug: 'old-post' });

  for (const path of [
    '/p/old-post?utm_source=x',
    '/p/old-post/comments',
    '/newsletter/old-post/',
  ]) {
    const answer = await server.visitor.get(path);

    expect(answer.status, path).toBe(301);
    expect(answer.headers.get('Location')).toBe('/newsletter/old-post');
  }
});

describe('a reader gets a page, not JSON', () => {
  it.each(['/newsletter/a%00', '/p/%00', '/cve/%00'])('at %s', async (path) => {
    const page = await server.visitor.get(path);

    expect(page.status).toBe(400);
    expect(page.text).toMatch(/<main>.*must not contain a NUL character/);
  });

  it('while the database is down, and no cache keeps it', async () => {
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
    server.services.db = server.db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: () => Promise.reject(new DatabaseUnavailableError(undefined)),
    });

    for (const path of ['/newsletter/a', '/p/a', '/cve', '/cve/CVE-2024-3400']) {
      const { status, text, headers } = await server.visitor.get(path);

      expect(status, path).toBe(503);
      expect(text).toMatch(/<main>.*Page Unavailable.*Try again in a moment/);
      expect([headers.get('Cache-Control'), headers.get('Retry-After')]).toEqual(['no-store', '5']);
    }
    errors.mockRestore();
  });
});
