// Uses the product until every table has rows, and saves that database as a backup and as SQL.
// Run it once for a new format, before its release:
//   node scripts/launch.mjs tests/support/make-format-fixtures.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { after, DAY, MINUTE } from '../../src/lib/dates.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { FORMAT } from '../../src/server/transfer/backup/format.ts';
import { writeBackup } from '../../src/server/transfer/backup/write-backup.ts';
import { runScheduledWork } from '../../src/server/workflows/jobs.ts';
import { insertAdministrator } from './administrator.ts';
import { startAppServer } from './app-server.ts';
import { apiClient, CREDENTIALS } from './client.ts';
import { createIssue, publishIssue } from './issues.ts';
import { serveOnLoopback } from './loopback.ts';
import { startPostgres } from './postgres-cluster.ts';
import { findInitdb } from './programs.ts';

const FOLDER = fileURLToPath(new URL(`../fixtures/format-${FORMAT}`, import.meta.url));
const TODAY = new Date('2025-06-09T08:00:00Z');
const CVE = 'CVE-2025-990001';
const READER = {
  'User-Agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:139.0) Gecko/20100101 Firefox/139.0',
};

let headline = 'Examplesoft retires its oldest router';

const outside = await serveOnLoopback((request, response) => {
  response.end(JSON.stringify(answerTo(request.url)));
});
const postgres = await startPostgres();
const db = openPostgres(postgres.url);
const app = await startAppServer(db, {
  KEV_URL: `${outside.url}/kev`,
  EPSS_URL: `${outside.url}/epss`,
});
const admin = apiClient(
  () => app.url,
  () => app.newSession(),
);

try {
  await migrate(db);
  await insertAdministrator(db);
  await readFeeds();
  await writeIssues();
  await receiveVisitors();
  await save();
} finally {
  await Promise.all([app.stop(), outside.stop(), db.destroy()]);
  await postgres.stop();
}

function answerTo(path: string) {
  if (path.startsWith('/epss')) {
    return {
      total: 1,
      data: [{ cve: CVE, epss: '0.91234', percentile: '0.99', date: '2025-06-09' }],
    };
  }
  if (path === '/kev') {
    const entry = { cveID: CVE, vendorProject: 'Examplesoft', product: 'Gateway' };
    return {
      count: 1,
      vulnerabilities: [{ ...entry, dateAdded: '2025-06-08', dueDate: '2025-06-29' }],
    };
  }

  const url = `https://wire.example/${headline.length}`;
  const item = { id: url, url, title: headline, content_text: `${headline}, says the vendor.` };
  return {
    version: 'https://jsonfeed.org/version/1.1',
    title: 'Example Wire',
    items: [{ ...item, date_published: app.services.now().toISOString() }],
  };
}

async function workOn(day: Date) {
  app.host.clockOffset = day.getTime() - Date.now();
  await runScheduledWork(app.services, Date.now() + MINUTE);
}

async function readFeeds() {
  const longAgo = after(TODAY, -100 * DAY);
  await workOn(after(longAgo, -DAY));
  const feed = { name: 'Example Wire', category: 'cybersecurity', priority: 9, active: true };
  await admin.post('/api/admin/rss-feeds', { ...feed, url: `${outside.url}/feed` });
  await workOn(longAgo);

  headline = `Attackers exploit ${CVE} in Examplesoft Gateway`;
  await workOn(TODAY);
  await db.updateTable('feeds').set({ url: 'https://wire.example/feed.json' }).execute();

  const [news] = (await admin.get('/api/news')).body;
  await admin.put(`/api/admin/news/${news.id}`, { title: 'Examplesoft Gateway is under attack' });
  await admin.post('/api/admin/desk/muted-words', { add: ['webinar'] });
  await admin.put('/api/admin/desk/dismissals', { cveIds: ['CVE-2025-990002'], dismissed: true });
}

async function writeIssues() {
  const post = { id: '101', slug: 'from-before', title: 'From before', subtitle: 'An import.' };
  const facts = { date: '2024-03-18', issueNumber: 1, publish: true, html: '<p>Café 🔐</p>' };
  await admin.post('/api/admin/import/substack', { posts: [{ ...post, ...facts }] });

  const [{ groupId }] = (await admin.get('/api/admin/rss-items')).body;
  const story = { id: 's-gateway', title: 'Gateway flaw', description: `Patch ${CVE} **today**.` };
  const stories = [{ ...story, groupId, sourceUrl: 'https://wire.example/gateway' }];
  const live = await publishIssue(admin, { slug: 'gateways', template: 'stories', stories });
  await admin.put(`/api/admin/newsletters/${live.id}`, { correction: 'It is version 9, not 8.' });

  const next = await createIssue(admin, { slug: 'next-week', publicationDate: '2025-06-16' });
  await admin.put(`/api/admin/newsletters/${next.id}/schedule`, { at: '2025-06-16T08:00:00Z' });
}

async function receiveVisitors() {
  const view = { path: '/newsletter/gateways', referrer: 'https://forum.example/', sessionId: 'a' };
  await app.visitor.post('/api/analytics/page-view', view, READER);
  await workOn(after(TODAY, 10 * MINUTE));
  await app.visitor.post('/api/analytics/page-view', { ...view, sessionId: 'b' }, READER);

  const stranger = { 'X-Test-Address': '192.0.2.99' };
  await app.visitor.post('/api/admin/auth', { ...CREDENTIALS, password: 'a guess' }, stranger);
  await db.deleteFrom('sessions').execute();
}

async function save() {
  mkdirSync(FOLDER, { recursive: true });
  const counts = await writeBackup(app.services, join(FOLDER, 'backup.jsonl'));
  const empty = Object.keys(counts).filter((table) => counts[table] === 0);
  if (empty.length > 0) throw new Error(`Add steps here that fill: ${empty.join(', ')}.`);

  const pgDump = join(dirname(realpathSync(findInitdb())), 'pg_dump');
  const options = ['--no-owner', '--no-privileges', '--column-inserts', postgres.url];
  const dump = execFileSync(pgDump, options, { encoding: 'utf8', env: { PGTZ: 'UTC' } });

  // Comments, psql's own commands and session settings are no part of the database.
  const noise = /^(--( .*)?|\\(un)?restrict .*|SET \w+ = .*;|SELECT pg_catalog\.set_config.*)\n/gm;
  const statements = dump
    .replace(noise, '')
    .replace(/;\n{3,}/g, ';\n\n')
    .trim();
  writeFileSync(
    join(FOLDER, 'database.sql'),
    `SET check_function_bodies = false;\n\n${statements}\n`,
  );
  console.log(`Wrote ${Object.keys(counts).length} tables to ${FOLDER}.`);
}
