import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@astrojs/react';
import sitemap from '@astrojs/sitemap';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';

// A list of what is public, so that the portal and the shell can never slip into the sitemap.
const PUBLIC_PAGE =
  /^\/(|archive|archive\/all|news|search|stack|terms|privacy|newsletter\/.+|(cve|subject)(\/.+)?)$/;

// Only a build and the dev server have one.
const snapshotFile = process.env.WATCHDESK_SNAPSHOT;
/** @type {import('./src/document/snapshot.ts').Snapshot | undefined} */
const snapshot = snapshotFile ? JSON.parse(readFileSync(snapshotFile, 'utf8')) : undefined;

const ownPaths = snapshot?.pages.map(({ slug }) => `/${slug}`) ?? [];
/** The server renders these, so the build would not know of them. */
const customPages = snapshot?.referencePaths.map((path) => snapshot.site.url + path) ?? [];

/** @param {string} address */
function isInSitemap(address) {
  const { pathname } = new URL(address);
  return PUBLIC_PAGE.test(pathname) || ownPaths.includes(pathname);
}

// Left alone, the bundler splits the home page's scripts into twenty files, most of them smaller
// than their own headers.
const CHUNKS = [
  {
    name: 'react',
    test: /node_modules.(react|react-dom|scheduler|nanostores|@astrojs.react)[\\/]|createLucideIcon/,
    priority: 1,
  },
  { name: 'lists', test: /src.islands.(archive|news)[\\/](?!watchlist)/ },
];

/** @type {import('astro').AstroIntegration} */
const directives = {
  name: 'directives',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) => {
      for (const name of ['reach', 'stir']) {
        const file = new URL(`src/islands/${name}-directive.ts`, import.meta.url);
        addClientDirective({ name, entrypoint: fileURLToPath(file) });
      }
    },
  },
};

export default defineConfig({
  integrations: [react(), directives, sitemap({ filter: isInSitemap, customPages })],
  build: {
    // `archive.html` is served at /archive on both hosts, without a redirect to a trailing slash.
    format: 'file',
    // The next page renders while the last is being written.
    concurrency: 4,
  },
  trailingSlash: 'never',
  // By default a line break beside a tag is no space, so a formatter could run words together.
  compressHTML: true,
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  security: {
    csp: { directives: ["default-src 'self'", "img-src 'self' data:"] },
  },
  vite: {
    plugins: [tailwindcss()],
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } } },
    },
  },
});
