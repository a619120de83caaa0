import { sql } from 'kysely';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../../migrations/index.ts';
import { DAY, HOUR } from '../../../src/lib/dates.ts';
import { KEV_URL } from '../../../src/server/platform/settings.ts';
import { readExploitedFile } from '../../../src/server/vulnerabilities/exploited-file.ts';
import { downloadKev, mirrorOf } from '../../../src/server/vulnerabilities/kev.ts';
import { reviseQueue } from '../../../src/server/vulnerabilities/records/queue.ts';
import { syncRecords } from '../../../src/server/workflows/cve-records.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import {
  cvss,
  english,
  officialRecord,
  rejectedRecord,
  serveRecords,
  ssvc,
} from '../../support/cve-records.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { insertNews } from '../../support/news-rows.ts';
import { kevCatalogue, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, news, desk, syncKev } = useNewsroom();
const { admin, visitor } = server;

const [A, B, C] = ['CVE-2025-4411', 'CVE-2025-5522', 'CVE-2025-6633'];
const flaw = (id) => ({ outlet: 'Wire', title: 'Inkmarsh fixes a flaw', text: `It is ${id}.` });

const run = (ms = 60_000) => syncRecords(server.services, Date.now() + ms);
const syncNow = async () => (await admin.post('/api/admin/vulnerabilities/sync')).body.cve;
const report = async (id) => (await visitor.get(`/api/cves/${id}`)).body;
const pageText = async (path) => (await visitor.get(path)).text.replace(/(<[^>]+>)+/g, '|');

describe('fetching', () => {
  test('is scheduled work: issues first, young records more often, never for a reader', async () => {
    await deliver(flaw(C));
    await publishIssue(admin, { content: `${A} ${B}` });
    await createIssue(admin, { content: 'CVE-2025-7744' });
    const asked = await serveRecords(server, {
      [A]: officialRecord(A, {}, undefined, { datePublished: server.services.now().toISOString() }),
      [B]: officialRecord(B, {}, undefined, { datePublished: '2019-01-01T00:00:00' }),
    });

    await visitor.get(`/cve/${A}`);
    await visitor.get('/api/cves/CVE-2025-8855');
    await run(0);
    expect(asked).toEqual([]);

    expect(await runScheduledWork(server.services, Date.now() + 120_000)).toEqual([]);
    await run();
    expect(asked.splice(0)).toEqual([B, A, C]);

    server.advance(DAY);
    await run();
    expect(asked).toEqual([A, C]);
  });

  test('waits as long as the source asks, keeps what it got, and goes on from there', async () => {
    await publishIssue(admin, { content: `${A} ${B} ${C}` });
    const answers = { [A]: officialRecord(A), [B]: 429, [C]: officialRecord(C) };
    const asked = await serveRecords(server, answers);

    expect(await syncNow()).toMatchObject({ count: 1, error: expect.stringContaining('429') });
    server.advance(HOUR);
    await run();
    expect(asked.splice(0)).toEqual([C, B]);

    // An id that the source chokes on holds up no other.
    answers[B] = 500;
    server.advance(HOUR + 1);
    await run();
    expect(asked.sort()).toEqual([A, B]);
    expect((await report(A)).recordStatus.state).toBe('published');
  });

  test('a reserved, missing, malformed or rejected record says so, and the last good one stays', async () => {
    await publishIssue(admin, { content: A });
    const answers = { [A]: officialRecord(A, { metrics: [cvss(7.5)] }) };
    await serveRecords(server, answers);
    await syncNow();

    for (const [answer, state, says] of [
      ['RESERVED', 'reserved', 'is reserved'],
      [undefined, 'missing', 'has no record of this id'],
      ['{"cveMetadata":', 'malformed', 'cut off'],
      [officialRecord(B), 'malformed', 'another id'],
      [officialRecord(A, { affected: 'all' }), 'malformed', 'containers.cna.affected'],
      [rejectedRecord(A, 'It is a duplicate.'), 'rejected', 'rejected. It is a duplicate.'],
      ['<html>', 'rejected', 'has been rejected'],
    ]) {
      answers[A] = answer;
      await syncNow();

      expect(await report(A)).toMatchObject({
        recordStatus: { state },
        record: { cvss: { score: 7.5 } },
      });
      expect(await pageText(`/cve/${A}`)).toMatch(new RegExp(`${says}.*the last good record`));
    }
  });

  test('the table levels off: it keeps the ids of issues, and of the newest news', async () => {
    await publishIssue(admin, { content: A });
    await serveRecords(server, {});
    await run();
    const kept = async () => {
      await reviseQueue(server.db, server.services.now(), 1);
      const rows = await server.db.selectFrom('cveRecords').selectAll().orderBy('cveId').execute();
      return rows.map(({ cveId }) => cveId);
    };

    await insertNews(server.db, [{ title: 'Older', cves: [B], date: '2025-01-01' }]);
    expect(await kept()).toEqual([A, B]);
    await insertNews(server.db, [{ title: 'Newer', cves: [C], date: '2025-02-01' }]);
    expect(await kept()).toEqual([A, C]);
  });

  test('a refusal of CISA leads to its mirror, which only the default address has', async () => {
    const host = await serveOnLoopback(({ url }, response) =>
      url === '/mirror'
        ? response.end(JSON.stringify(kevCatalogue({ [A]: '2025-07-20' })))
        : response.writeHead(url === '/cisa' ? 403 : 404).end(),
    );
    onTestFinished(host.stop);
    const download = (mirror?) =>
      downloadKev(server.services, `${host.url}/cisa`, Date.now() + 60_000, mirror);

    expect(await download(`${host.url}/mirror`)).toMatchObject([{ cveID: A }]);
    await expect(download(`${host.url}/gone`)).rejects.toThrow(/403.*mirror.*404/);
    await expect(download()).rejects.toThrow(/403\.$/);
    expect(mirrorOf(KEV_URL)).toContain('/cisagov/kev-data/');
  });
});

test('the page answers an analyst’s questions in order, and leads to its subjects', async () => {
  server.setTime('2025-07-25T12:00:00Z');
  await deliver({ ...flaw(A), date: '2025-07-01' });
  await publishIssue(admin, { content: `## Printers\n\n${A}`, publicationDate: '2025-07-07' });
  const cna = {
    title: '<b>Traversal</b>',
    solutions: english('Upgrade.'),
    problemTypes: [{ descriptions: [{ cweId: 'CWE-22', description: 'CWE-22 Path Traversal' }] }],
  };
  const catalogue = kevCatalogue({ [A]: '2025-07-20' });
  catalogue.vulnerabilities[0].notes = 'https://notes.example/a ; https://notes.example/b';
  await syncKev(catalogue);
  await serveRecords(server, {
    [A]: officialRecord(A, cna, { metrics: [cvss(9.1), ssvc('active')] }),
  });
  await syncNow();

  const inOrder = [
    ...['Attackers are using this flaw', 'Update Spoolwright to 4.2.1', 'Read the advisory'],
    ...['Known exploited', '9.1', 'scored by CISA', 'from 4.0 before 4.2.1', 'Fixed in.4.2.1'],
    ...['Upgrade', 'Vendor advisory.psirt.example/IM-7', 'Notes.notes.example/a', 'Active'],
    ...['CWE-22.Path Traversal', 'Jun 29, 2025.Record published', 'Jul 1, 2025.First report'],
    ...['Jul 7, 2025.Issue #1', 'Jul 20, 2025.Added to CISA', 'The MITRE Corporation'],
  ];
  expect(await pageText(`/cve/${A}`)).toMatch(new RegExp(inOrder.join('.*'), 's'));
  const { text } = await visitor.get(`/cve/${A}`);
  expect(text).toContain('href="https://notes.example/b"');
  expect(text).toContain('href="/subject/spoolwright"');
  expect((await report(A)).record).toMatchObject({
    title: '<b>Traversal</b>',
    affected: [{ vendor: 'Inkmarsh, Inc.', versions: ['from 4.0 before 4.2.1'] }],
  });
});

test('a record that an earlier release stored clears no version until it is read again', async () => {
  await publishIssue(admin, { content: A });
  await serveRecords(server, { [A]: officialRecord(A) });
  await syncNow();
  const { rules, otherLists, ...record } = (await report(A)).record;
  const lists = { versions: ['before 4.0'], fixed: ['4.0'], unaffected: ['4.1'], unknown: [] };
  record.affected = [
    { vendor: '', product: 'Spoolwright', scope: '', ...lists, others: 'unaffected' },
  ];
  await server.db.updateTable('cveRecords').set({ record }).execute();

  const page = await pageText(`/cve/${A}`);
  expect(page).toMatch(/from the advisory.*before 4\.0.*Status unknown.4\.1/s);
  expect(page).not.toMatch(/Fixed in|Not affected/);

  await sql`alter table subjects drop column hidden`.execute(server.db);
  await sql`alter table passages drop column comment`.execute(server.db);
  await migrations['028-reference'].up(server.db);
  await run();
  expect(await pageText(`/cve/${A}`)).toContain('Fixed in|4.2.1');
});

test('the rating and the desk follow the record, and a score alone is not critical', async () => {
  await deliver(flaw(A));
  const answers = { [A]: officialRecord(A, { metrics: [cvss(10)] }) };
  await serveRecords(server, answers);

  await syncNow();
  expect(await news()).toMatchObject([
    { severity: 'high', severityReason: 'CVSS 10.0 by inkmarsh' },
  ]);
  expect(await desk()).toMatchObject([{ records: [{ id: A, cvss: { score: 10 } }] }]);

  for (const [decidedAt, severity] of [
    [server.services.now().toISOString(), 'critical'],
    ['2020-01-01T00:00:00Z', 'high'],
  ]) {
    answers[A] = officialRecord(A, {}, { metrics: [ssvc('active', decidedAt)] });
    await syncNow();
    expect(await news()).toMatchObject([{ severity, severityReason: 'exploited, says CISA' }]);
  }

  answers[A] = rejectedRecord(A, 'Not a flaw.');
  await syncNow();
  expect(await desk()).toMatchObject([{ severity: 'medium', records: [{ rejected: true }] }]);
});

test('checks warn of a rejected id, and of a score that no record gives', async () => {
  await serveRecords(server, {
    [A]: officialRecord(A, { metrics: [cvss(8.8), cvss(8.7, 'cvssV4_0')] }),
    [B]: rejectedRecord(B, 'A duplicate.'),
  });
  const { id } = await createIssue(admin, {
    template: 'stories',
    stories: [
      { title: `Wrong ${A}`, description: 'It has a CVSS score of 9.8.' },
      { title: 'Right', description: `${A} (CVSS v3.1: 8.8, or 8.7 on the CVSS 4.0 scale).` },
      { title: 'No record', description: `${C} has CVSS 5.0.` },
      { title: 'Gone', description: `See ${B}.` },
    ],
  });

  const { body } = await admin.get(`/api/admin/newsletters/${id}/checks`);

  expect(body.filter(({ code }) => /REJECTED|SCORE/.test(code))).toMatchObject([
    { message: expect.stringMatching(/9\.8 in story 1.*CVSS 8\.7.*8\.8/), place: { text: '9.8' } },
    { message: `${B} in story 4 has been rejected. A duplicate.` },
  ]);
  expect(await report(A)).toMatchObject({ record: null, recordStatus: null });
});

test('/cve is filtered and sorted, with CSV and a feed', async () => {
  server.setTime('2025-07-10T12:00:00Z');
  await publishIssue(admin, { content: `## @SUM(A1)\n\n${A} ${B} ${C}` });
  const formula = { vendor: '=1+1', product: 'Zephyr, "100%"', defaultStatus: 'affected' };
  await syncKev(
    kevCatalogue({ [A]: '2025-07-01', [C]: '2025-07-20', 'CVE-2020-1000': '2021-11-03' }),
  );
  await serveRecords(server, {
    [A]: officialRecord(A, { metrics: [cvss(5.3)] }),
    [B]: officialRecord(B, { metrics: [cvss(10)], affected: [formula] }),
  });
  await syncNow();

  for (const [query, ids] of Object.entries({
    'sort=score&vendor=&due=': [B, A, C],
    'sort=score&order=asc': [A, B, C],
    'sort=due': [C, A, B],
    'sort=vendor': [B, A, C],
    'vendor=SPOOL': [A],
    'vendor=%25': [B],
    'exploited=no': [B],
    'exploited=yes&score=5': [A],
    'due=upcoming': [C],
    'due=passed&score=9': [],
  })) {
    const { text } = await visitor.get(`/cve?${query}`);
    const csv = (await visitor.get(`/cve/covered.csv?${query}`)).text;
    expect([...(text.match(/(?<=href="\/cve\/)CVE[^"]+/g) ?? [])], query).toEqual(ids);
    expect([...(csv.match(/CVE-\d+-\d+/g) ?? [])], query).toEqual(ids);
  }
  expect((await visitor.get('/cve?sort=luck')).status).toBe(400);

  const csv = (await visitor.get('/cve/covered.csv?score=9')).text;
  expect(Papa.parse(csv, { header: true }).data).toMatchObject([
    { Vendor: "'=1+1", Product: formula.product, 'CVSS score': '10', Story: "'@SUM(A1)" },
  ]);
  const feed = (await visitor.get('/cve/exploited.xml')).text;
  expect(feed.match(/(?<=<title>)CVE[-\d]+/g)).toEqual([C, A]);
  for (const file of [csv, feed]) expect(file).toContain('The MITRE Corporation');
});

test('an issue’s page learns of new listings without a build, and without the database', async () => {
  const path = `/cve/exploited.json?ids=${A},${B}`;
  await syncKev(kevCatalogue({ [A]: '2025-07-20', [C]: '2025-07-20' }));
  expect(await readExploitedFile(server.services)).toEqual(new Set([A, C]));
  await sql`delete from known_exploited`.execute(server.db);

  const { body, headers } = await visitor.get(path);

  expect(body).toEqual([A]);
  expect(headers.get('Netlify-Cache-Tag')).toBe('vulnerabilities');
  expect(headers.get('Netlify-Vary')).toBe('query=ids');
});
