import { expect, onTestFinished, test } from 'vitest';
import { syncVulnerabilities } from '../../../src/server/workflows/sync.ts';
import { publishIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { kevCatalogue, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, news, syncKev } = useNewsroom();
const { admin } = server;

const CVE = 'CVE-2025-4411';
const FLAW = {
  outlet: 'Wire',
  title: 'Inkmarsh fixes a flaw',
  text: `It is ${CVE}.`,
  date: '2025-07-01',
};
const LISTED = kevCatalogue({ [CVE]: '2025-07-20', 'CVE-2020-1000': '2021-11-03' });

/** FIRST as its documentation describes it, with pages of 60. Ids that end in 0 have no score. */
async function serveEpss({ failAfter = Number.POSITIVE_INFINITY } = {}) {
  const asked: string[][] = [];
  const first = await serveOnLoopback((request, response) => {
    const query = new URL(request.url, 'http://first.example').searchParams;
    const ids = query.get('cve').split(',');
    if (query.get('cve').length > 2000) return response.writeHead(422).end();
    if (asked.push(ids) > failAfter) return response.writeHead(503).end();

    const offset = Number(query.get('offset'));
    const rows = ids
      .filter((cve) => !cve.endsWith('0'))
      .map((cve) => ({ cve, epss: '0.912340000', percentile: '0.990000000', date: '2025-07-21' }));
    response.end(
      JSON.stringify({
        total: rows.length,
        offset,
        limit: 60,
        data: rows.slice(offset, offset + 60),
      }),
    );
  });

  onTestFinished(first.stop);
  server.configure({ EPSS_URL: first.url });
  return asked;
}

const syncEpss = async () => (await admin.post('/api/admin/vulnerabilities/sync')).body.epss;

test('a listing rates a story again, also once its items are gone, and so does its withdrawal', async () => {
  await deliver(FLAW);
  await admin.delete('/api/admin/rss-feeds/1');

  expect(await syncKev(LISTED)).toEqual({
    enabled: true,
    count: 2,
    syncedAt: expect.any(String),
    error: null,
  });
  expect(await news()).toMatchObject([
    {
      severity: 'critical',
      severityReason: 'in CISA KEV since July 20',
      cves: [{ id: CVE, knownExploited: true }],
    },
  ]);
  expect(server.host.purged).toContain('vulnerabilities');

  await syncKev(kevCatalogue({ 'CVE-2020-1000': '2021-11-03' }));
  expect(await news()).toMatchObject([{ severity: 'medium', cves: [{ knownExploited: false }] }]);
});

test('a listing yields to the editor', async () => {
  await deliver(FLAW);
  await admin.put(`/api/admin/news/${(await news())[0].id}`, { severity: 'low' });

  await syncKev(LISTED);

  expect(await news()).toMatchObject([{ severity: 'low', cves: [{ knownExploited: true }] }]);
});

test('a failed, empty or cut-off download keeps the last good data and its age', async () => {
  const { syncedAt } = await syncKev(LISTED);
  const [first] = LISTED.vulnerabilities;

  for (const [answer, status, cause] of [
    ['Unavailable', 503, 'status 503'],
    ['', 200, 'is empty'],
    [kevCatalogue({}), 200, 'is empty'],
    [JSON.stringify(LISTED).slice(0, 300), 200, 'cut off'],
    [{ ...LISTED, vulnerabilities: [first] }, 200, 'has 1 of 2 entries'],
    [
      { count: 1, vulnerabilities: [{ ...first, dateAdded: 'soon' }] },
      200,
      'vulnerabilities.0.dateAdded',
    ],
    ['<html>Are you a robot?</html>', 200, 'not JSON'],
  ]) {
    const outcome = await syncKev(answer, status);
    expect(outcome).toMatchObject({ count: 2, syncedAt, error: expect.stringContaining(cause) });
  }

  expect((await syncKev(`\ufeff${JSON.stringify(LISTED)}`)).error).toBeNull();
});

test('EPSS is asked for the CVEs of items and issues, in batches and pages', async () => {
  const ids = Array.from({ length: 250 }, (_, index) => `CVE-2024-${1_000_000 + index}`);
  await publishIssue(admin, { content: ids.join(' ') });
  await deliver(FLAW);
  const asked = await serveEpss();

  expect(await syncEpss()).toMatchObject({ count: 226, error: null });
  expect(new Set(asked.flat())).toEqual(new Set([...ids, CVE]));
  expect(await news()).toMatchObject([{ severity: 'high', severityReason: 'EPSS 91%' }]);
});

test('an empty answer from EPSS does not make the old scores look fresh', async () => {
  await deliver(FLAW);
  await serveEpss();
  const { syncedAt } = await syncEpss();

  const empty = await serveOnLoopback((_, response) => response.end('{"total": 0, "data": []}'));
  onTestFinished(empty.stop);
  server.configure({ EPSS_URL: empty.url });

  expect(await syncEpss()).toMatchObject({
    count: 1,
    syncedAt,
    error: expect.stringContaining('empty'),
  });
});

test('the daily job reports a failure, keeps what it got, and goes on from there', async () => {
  const ids = Array.from({ length: 150 }, (_, index) => `CVE-2024-${1000 + index}1`);
  await publishIssue(admin, { content: ids.join(' ') });
  const runJob = () => syncVulnerabilities(server.services, Date.now() + 60_000);

  for (const count of [100, 150]) {
    await serveEpss({ failAfter: 2 });
    await expect(runJob()).rejects.toThrow('status 503');
    expect((await admin.get('/api/admin/vulnerabilities')).body.epss).toMatchObject({
      count,
      syncedAt: null,
    });
  }
});

test('an excerpt of the catalogue adds its entries and withdraws none', async () => {
  const many = Array.from({ length: 600 }, (_, index) => [
    `CVE-2030-${1000 + index}`,
    '2025-01-06',
  ]);
  await syncKev(kevCatalogue(Object.fromEntries(many)));

  expect(await syncKev(LISTED)).toMatchObject({ count: 602, error: null });
});
