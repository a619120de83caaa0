import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from '../../tests/support/client.ts';
import { load } from './load.ts';
import { median } from './measure.ts';
import { withHost } from './running-host.ts';

const ISSUES = 500;
const ROUNDS = 3;
const ROUND_MS = 3000;
const REST_MS = 30_000;

/** Sends what it is given on stdin to everyone. */
const BARE_SERVER = `
  const body = require('fs').readFileSync(0);
  const headers = { 'Content-Type': 'text/html', 'Content-Encoding': 'br', 'Content-Length': body.length };
  const server = require('http').createServer((_, response) => response.writeHead(200, headers).end(body));
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));
`;

export function run(): Promise<void> {
  return withHost(ISSUES, async ({ url, pid, admin }) => {
    const page = `${url}/newsletter/issue-1`;
    console.log(`One-machine host, ${ISSUES} issues, embedded database`);

    await compareRates(page);

    const { answered, failed } = await load(page, editAndWait(admin));
    console.log(`  during a rebuild: ${failed} of ${answered} requests failed (goal 0)`);

    await sleep(REST_MS);
    console.log(`  memory at rest, with child processes: ${residentMb(pid)} MB (goal 600)`);
  });
}

async function compareRates(page: string): Promise<void> {
  const [response] = await once(get(page, { headers: { 'Accept-Encoding': 'br' } }), 'response');
  const body = await buffer(response);

  const bare = spawn(process.execPath, ['--eval', BARE_SERVER]);
  bare.stdin.end(body);
  const [port] = await once(bare.stdout, 'data');

  const [ownRates, bareRates]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bareRates.push((await load(`http://127.0.0.1:${Number(port)}/`, sleep(ROUND_MS))).perSecond);
    ownRates.push((await load(page, sleep(ROUND_MS))).perSecond);
  }

  const [own, baseline] = [median(ownRates), median(bareRates)];
  console.log(
    `  baseline, bare Node: ${baseline.toFixed(0)} requests/s, ${residentMb(bare.pid)} MB`,
  );
  console.log(
    `  issue page (${body.length} bytes): ${own.toFixed(0)} requests/s, ` +
      `${(own / baseline).toFixed(2)} of it (goal 0.85)`,
  );
  bare.kill();
}

async function editAndWait(admin: ApiClient): Promise<void> {
  const summary = 'A second thought.';
  const start = performance.now();
  const seconds = (): string => ((performance.now() - start) / 1000).toFixed(1);

  await admin.put('/api/admin/newsletters/2', { summary });
  const shows = (await admin.get('/newsletter/issue-2')).text.includes(summary);
  console.log(
    `  an edit ${shows ? 'shows' : 'does NOT show'} on the first request, after ${seconds()} s`,
  );

  for (;;) {
    const { state, message } = (await admin.get('/api/admin/site-status')).body;
    if (state === 'live') return console.log(`  baseline, its rebuild: ${seconds()} s`);
    if (state === 'failed') throw new Error(message);
    await sleep(1000);
  }
}

function residentMb(pid: number | undefined): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));

  const own = processes.filter(([id, parent]) => id === pid || parent === pid);
  return Math.round((own.reduce((sum, [, , kibibytes = 0]) => sum + kibibytes, 0) * 1024) / 1e6);
}
