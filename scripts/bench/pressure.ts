import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { runWatchdesk } from '../../tests/support/processes.ts';
import { millisecondsOf } from './measure.ts';
import { type RunningHost, withHost } from './running-host.ts';

const ISSUES = '/api/admin/newsletters';
const FEEDS = '/api/admin/rss-feeds';

/**
 * Asks every 10 ms until its input ends, whether or not the last answer has come: a reader who
 * waited for it would meet a long stall only once.
 */
const READER = `
  const { get } = require('http');
  const waits = [];
  const timer = setInterval(() => {
    const start = performance.now();
    get(process.argv[1], { headers: { 'Accept-Encoding': 'br' } }, (answer) =>
      answer.resume().on('end', () => waits.push(performance.now() - start)));
  }, 10);
  console.error('ready');
  process.stdin.resume().on('end', () => clearInterval(timer));
  process.on('exit', () => console.log(waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)]));
`;

const repeated = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join('');

const post = (id: number, html: string) => ({
  ...{ id: String(id), slug: `post-${id}`, title: `Post ${id}`, subtitle: 'Words.', html },
  ...{ date: '2024-01-01', issueNumber: 1000 + id, publish: true },
});

const BURDENS: Record<string, (host: RunningHost) => Promise<unknown>> = {
  'nothing (baseline)': () => sleep(2000),

  'a table with a long header cell': (host) =>
    publishAndRead(host, `| ${'wide '.repeat(3000)} | b |\n|-|-|\n${'| 1 | 2 |\n'.repeat(1600)}`),

  'the same table, imported': ({ admin }) => {
    const rows = '<tr><td>1</td><td>2</td></tr>'.repeat(10_000);
    const html = `<table><tr><th>${'wide '.repeat(20_000)}</th><th>b</th></tr>${rows}</table>`;
    return admin.post('/api/admin/import/substack', { posts: [post(1, html)] });
  },

  'a long reference link, used often': (host) =>
    publishAndRead(host, `${'[a] '.repeat(2000)}\n\n[a]: https://wire.example/${'a'.repeat(8000)}`),

  'Repair on 300 KB of `<pre `': async ({ admin }) => {
    const draft = { title: 'Pre', summary: 'Words.', content: '<pre '.repeat(60_000) };
    return admin.post(`${ISSUES}/${(await admin.post(ISSUES, draft)).body.id}/repair-content`);
  },

  'ten lists of 100 issues': async ({ admin }) => {
    for (let call = 0; call < 10; call++) await admin.get('/api/newsletters?limit=100');
  },

  'a feed with 14 MB of CVE ids': (host) =>
    fetchFeed(
      host,
      `<item><title>A</title><description>CVE-2024-3400${repeated(1_750_000, (n) => `/${1e6 + n}`)}</description></item>`,
    ),

  'a feed of 120,000 items': (host) =>
    fetchFeed(
      host,
      repeated(120_000, (n) => `<item><title>Report ${n}</title></item>`),
    ),

  'an import of 100 posts': async ({ admin }) => {
    const html = repeated(
      12,
      (n) => `<h2>Story ${n}</h2><p>${'Patch the gateway today. '.repeat(100)}</p>`,
    );
    for (let batch = 1; batch <= 5; batch++) {
      const posts = Array.from({ length: 20 }, (_, index) => post(batch * 100 + index, html));
      await admin.post('/api/admin/import/substack', { posts, more: batch < 5 });
    }
  },

  'a backup': ({ environment }) => runWatchdesk(['backup', 'all.jsonl.gz'], environment),
};

/** How long a reader of a static page waits while the host is given its hardest work. */
export function run(): Promise<void> {
  return withHost(100, async (host) => {
    console.log('A reader of one issue page, 100 times a second, at p99 (goal: under 100 ms)');

    for (const [name, burden] of Object.entries(BURDENS)) {
      const reader = spawn(process.execPath, ['--eval', READER, `${host.url}/newsletter/issue-1`]);
      await once(reader.stderr, 'data');

      const [took] = await Promise.all([millisecondsOf(() => burden(host)), sleep(1000)]);
      reader.stdin.end();
      const wait = Number(await text(reader.stdout));
      console.log(`  ${name}: ${wait.toFixed(0)} ms; the work took ${took.toFixed(0)} ms`);
    }
  });
}

async function publishAndRead({ admin }: RunningHost, content: string): Promise<void> {
  const { body } = await admin.post(ISSUES, { title: 'Large', summary: 'Words.', content });
  await admin.put(`${ISSUES}/${body.id}/publish`);
  await admin.get(`/api/newsletters/${body.slug}`);
}

async function fetchFeed({ admin }: RunningHost, items: string): Promise<void> {
  const outlet = await serveOnLoopback((_, response) =>
    response.end(`<rss><channel>${items}</channel></rss>`),
  );

  const { body } = await admin.post(FEEDS, {
    name: 'Large',
    url: outlet.url,
    category: 'cybersecurity',
  });
  const outcome = await admin.post(`${FEEDS}/fetch`, { feedId: body.id }).finally(outlet.stop);
  if (outcome.body.failed > 0) throw new Error(outcome.body.results[0].error);
}
