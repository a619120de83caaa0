import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import { servicesWithoutSite } from '../../src/local/services.ts';
import { createIssue } from '../../src/server/issues/create.ts';
import { publishIssue } from '../../src/server/issues/publish.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { importPosts } from '../../src/server/transfer/import-posts.ts';
import { convertPost } from '../../src/substack/convert-post.ts';
import { unzipExport } from '../../src/substack/export-files.ts';
import { readExport } from '../../src/substack/read-export.ts';
import { countOutcome, runImport } from '../../src/substack/run-import.ts';
import { dataAttrs, exportOf, zipOf } from '../../tests/support/substack.ts';

const ISSUES = 150;
const STORIES = 12;
const GOAL_SECONDS = 6;

const SYLLABLES = 'ran som ware gate way pat ch ex ploit cloud key ven dor leak bot net'.split(' ');

export async function run(): Promise<void> {
  const posts = Array.from({ length: ISSUES }, (_, index) => madeUpPost(index + 1));
  const zip = zipOf(exportOf(posts));

  const imported = await onNewDatabase(async (services) => {
    const results = await runImport(readExport(unzipExport(zip)), {
      dryRun: false,
      send: (batch) => importPosts(services, batch),
      onProgress() {},
    });
    if (countOutcome(results, 'published') !== ISSUES) throw new Error('Posts are missing.');
  });

  const drafts = posts.map(({ title, html }) => ({ title, content: convertPost(html).markdown }));
  const oneByOne = await onNewDatabase(async (services) => {
    for (const draft of drafts) {
      const { id } = await createIssue(services, { ...draft, summary: 'The week.' });
      await publishIssue(services, id, '127.0.0.1');
    }
  });

  const kilobytes = posts.reduce((sum, { html }) => sum + html.length, 0) / ISSUES / 1024;
  console.log(
    `Import: ${ISSUES} posts of ${Math.round(kilobytes)} KB of HTML, from the zip into the embedded`,
    `database, in ${imported.toFixed(1)} s (goal: under ${GOAL_SECONDS} s). Baseline: saving and`,
    `publishing the same issues one by one, already converted, takes ${oneByOne.toFixed(1)} s.`,
  );
}

/** The seconds that `work` takes, on a database on disk. No site is built. */
async function onNewDatabase(work: (services: Services) => Promise<void>): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'watchdesk-bench-'));
  const db = await openEmbedded({ folder });
  try {
    await migrate(db);
    const services = servicesWithoutSite(db, readSettings({ OFFLINE: '1' }));

    const start = performance.now();
    await work(services);
    return (performance.now() - start) / 1000;
  } finally {
    await db.destroy();
    await rm(folder, { recursive: true });
  }
}

/** About 2,000 words, with the images, footnotes and buttons of a real post. */
export function madeUpPost(issue: number): { postId: string; title: string; html: string } {
  let seed = issue;
  const syllable = (): string | undefined => {
    seed = (seed * 48271) % 2147483647;
    return SYLLABLES[seed % SYLLABLES.length];
  };
  const words = (count: number): string =>
    Array.from({ length: count }, () => `${syllable()}${syllable()}${syllable()}`).join(' ');

  const stories = Array.from({ length: STORIES }, (_, story) => {
    const url = `https://wire.example/${issue}/${story}`;
    const sizes = [424, 848, 1272, 1456].map((width) => `${url}.png?w=${width} ${width}w`).join();
    return `<h2>${words(6)}</h2>
      <p>${words(70)} <a href="${url}">${words(3)}</a> CVE-2024-${10_000 + issue * STORIES + story}.</p>
      <div class="captioned-image-container"><figure><a class="image-link" href="${url}.png"><picture>
      <source srcset="${sizes}"><img src="${url}.png" srcset="${sizes}" ${dataAttrs({ src: url })}>
      </picture></a><figcaption>${words(8)}</figcaption></figure></div>
      <p><strong>${words(4)}</strong> ${words(60)}<a class="footnote-anchor">${story + 1}</a></p>
      <div class="footnote"><div class="footnote-content"><p>${words(15)}</p></div></div>
      <p class="button-wrapper"><a href="https://notes.example/subscribe">Subscribe</a></p>`;
  });
  return { postId: `${issue}.week-${issue}`, title: `Issue #${issue}`, html: stories.join('\n') };
}
