import type { RequestListener } from 'node:http';
import { afterEach, beforeEach } from 'vitest';
import { serveOnLoopback } from './loopback.ts';

/** Enough prose to pass for an article. */
export const FILLER = `
  <p>The company said that it had learnt of the matter from a customer, and that its engineers had worked through the weekend to find the cause, to write a fix and to test it.</p>
  <p>Administrators who cannot update at once should take the management page off the internet, review the accounts that were added lately, and keep the logs for the investigators.</p>`;

/** A news site's page around an article. */
export function webPage(title: string, article: string, head = ''): string {
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body>
    <nav><a href="/">Home</a> <a href="/offers">Newsletter offers</a></nav>
    <article><h1>${title}</h1>${article}</article>
    <footer>All rights reserved</footer></body></html>`;
}

/** A site on loopback for each test, which notes the paths that it was asked for. */
export function useWebsite() {
  const pages = new Map<string, string | RequestListener>();
  const asked: string[] = [];
  let site: Awaited<ReturnType<typeof serveOnLoopback>>;

  beforeEach(async () => {
    pages.clear();
    asked.length = 0;
    site = await serveOnLoopback((request, response) => {
      const page = pages.get(request.url ?? '');
      asked.push(request.url ?? '');
      if (typeof page === 'function') page(request, response);
      else response.writeHead(page ? 200 : 404, { 'Content-Type': 'text/html' }).end(page);
    });
  });
  afterEach(() => site?.stop());

  return {
    asked,
    /** Returns the page's address. */
    publish(path: string, page: string | RequestListener): string {
      pages.set(path, page);
      return site.url + path;
    },
  };
}
