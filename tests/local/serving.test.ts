import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { filesIn, readIfPresent } from '../../src/local/files.ts';
import { RATE_LIMITS } from '../../src/local/http/rate-limit.ts';
import { SECURITY_HEADERS } from '../../src/server/platform/http/security-headers.ts';
import { CREDENTIALS } from '../support/client.ts';
import { createIssue, publishIssue } from '../support/issues.ts';
import { pngOf } from '../support/pictures.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { visitor, admin } = site;

const siteFolder = () => join(site.services.settings.dataDir, 'site');

/** fetch would tidy the path first. */
const statusOfRawPath = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    request(site.url, { path, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

describe('serving', () => {
  test('sends the security headers with every kind of answer', async () => {
    for (const path of [
      '/',
      '/nothing',
      '/api/health',
      '/api/nothing',
      '/newsletter/nothing',
      '/terms/',
    ]) {
      const { headers } = await visitor.get(path);
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
        expect(headers.get(name), `${name} of ${path}`).toBe(value);
      }
    }
  });

  test('compresses as asked, answers 304 to a known ETag, and lets assets be kept', async () => {
    const page = await visitor.get('/', { 'Accept-Encoding': 'gzip, br' });
    const encodingFor = async (accepted) =>
      (await visitor.get('/', { 'Accept-Encoding': accepted })).headers.get('Content-Encoding');

    expect(page.headers.get('Content-Encoding')).toBe('br');
    expect([await encodingFor('gzip, br;q=0'), await encodingFor('identity')]).toEqual([
      'gzip',
      null,
    ]);

    const conditional = { 'Accept-Encoding': 'br', 'If-None-Match': page.headers.get('ETag') };
    expect((await visitor.get('/', conditional)).status).toBe(304);

    const asset = await visitor.get(page.text.match(/\/_astro\/[^"]+/)[0]);
    expect(asset.headers.get('Cache-Control')).toContain('immutable');
  });

  test('serves only the site, and keeps the portal out of caches and indexes', async () => {
    const paths = [
      '/admin',
      '/shell',
      '/shell.html',
      '/404',
      '/../current.json',
      '/%2e%2e/x',
      '/%',
      '//x/',
    ];
    for (const path of paths) expect(await statusOfRawPath(path), path).toBe(404);
    expect(await statusOfRawPath('/nothing', { Host: 'watch.example/api/health?' })).toBe(404);
    expect((await visitor.post('/')).status).toBe(405);

    const { headers } = await fetch(site.portalUrl);
    expect([headers.get('Cache-Control'), headers.get('X-Robots-Tag')]).toEqual([
      'no-store',
      'noindex, nofollow',
    ]);
  });

  test('sends pages while the server’s own thread is busy', () => {
    // This blocks the thread that the host was started in.
    const script = `fetch('${site.url}/terms').then(({ status }) => console.log(status))`;
    const printed = execFileSync(process.execPath, ['--eval', script], { timeout: 60_000 });

    expect(String(printed)).toContain('200');
  });

  test('refuses a body past its route’s limit, however it is sent', async () => {
    const bytes = new Uint8Array(7 * 2 ** 20);

    for (const body of [bytes, new Blob([bytes]).stream()]) {
      const answer = await fetch(`${site.url}/api/admin/auth`, {
        method: 'POST',
        body,
        duplex: 'half',
      });
      expect([answer.status, (await answer.json()).message]).toEqual([
        413,
        expect.stringContaining('8 KB'),
      ]);
    }
  });

  test('at an https address, believes its proxy about the client and not what the client claims', async () => {
    await visitor.post(
      '/api/admin/auth',
      { ...CREDENTIALS, password: 'x' },
      { 'X-Forwarded-For': '198.51.100.7, 192.0.2.9' },
    );

    const events = await site.db.selectFrom('securityEvents').select('ipAddress').execute();
    expect(events).toEqual([{ ipAddress: '192.0.2.9' }]);
  });

  test('turns a flood of tracking calls away', async () => {
    let answer = await visitor.post('/api/analytics/page-view', {});
    for (let sent = 0; sent <= RATE_LIMITS.tracking * 2 && answer.status !== 429; sent++) {
      answer = await visitor.post('/api/analytics/page-view', {});
    }

    expect(answer.body.code).toBe('RATE_LIMITED');
    expect(Number(answer.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await visitor.get('/api/health')).status).toBe(200);
  });
});

describe('publishing', () => {
  test('a failed build leaves the old site up and says why', async () => {
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
    const work = join(siteFolder(), 'work');
    rmSync(work, { recursive: true, force: true });
    writeFileSync(work, 'not a folder');

    const issue = await publishIssue(admin, {
      title: 'First edition',
      content: 'It costs $& more.',
    });
    expect(await site.untilBuilt()).toMatchObject({
      state: 'failed',
      message: expect.stringContaining('ENOTDIR'),
    });

    expect((await visitor.get('/')).text).not.toContain('First edition');
    expect((await visitor.get(`/newsletter/${issue.slug}`)).text).toContain(
      'It costs $&amp; more.',
    );
    rmSync(work);
    errors.mockRestore();
  });

  test('Retry swaps in the new site without a failed request, a lost script or a draft', async () => {
    await createIssue(admin, { title: 'Unfinished thoughts' });
    const [oldBuild] = readdirSync(join(siteFolder(), 'builds'));
    writeFileSync(
      join(siteFolder(), 'builds', oldBuild, '_astro', 'old.js'),
      '// of an earlier release',
    );

    await admin.post('/api/admin/pages', { slug: 'about', title: 'About', published: true });
    await admin.post('/api/admin/site-status/retry');
    let isLive = false;
    const live = site.untilLive().finally(() => (isLive = true));
    const statuses = new Set();
    while (!isLive) {
      statuses.add((await visitor.get('/')).status);
      await sleep(20);
    }
    await live;

    expect([...statuses]).toEqual([200]);
    expect((await visitor.get('/')).text).toContain('First edition');
    expect((await visitor.get('/_astro/old.js')).status).toBe(200);

    const builds = join(siteFolder(), 'builds');
    for (const name of await filesIn(builds)) {
      const text = await readIfPresent(join(builds, name));
      expect(text, name).not.toContain('Unfinished thoughts');
      if (!name.includes('security-portal'))
        expect(text, name).not.toContain('security-portal-test');
    }
  });

  test('an edit and a withdrawal show on the first request, before any build', async () => {
    const [issue] = (await visitor.get('/api/newsletters')).body;
    const [page, path] = [`/newsletter/${issue.slug}`, `/api/admin/newsletters/${issue.id}`];
    expect((await visitor.get(page)).headers.has('ETag')).toBe(true);

    await admin.put(path, { summary: 'A second thought.' });
    expect((await visitor.get(page)).text).toContain('A second thought.');

    await admin.put(`${path}/unpublish`);
    expect((await visitor.get(page)).status).toBe(404);
  });

  test('so do a page’s edit, new address and withdrawal', async () => {
    const [{ id }] = (await admin.get('/api/admin/pages')).body;
    const change = (fields) => admin.put(`/api/admin/pages/${id}`, fields);
    const placeOf = async (path) => {
      const { status, headers } = await visitor.get(path);
      return [status, headers.get('Location')];
    };
    expect((await visitor.get('/about')).headers.has('ETag')).toBe(true);

    await change({ markdown: 'Who *we* are.' });
    expect((await visitor.get('/about')).text).toContain('Who <em>we</em> are.');

    await change({ slug: 'team' });
    await change({ slug: 'people' });
    expect(await placeOf('/about')).toEqual([301, '/people']);
    expect(await placeOf('/people')).toEqual([200, null]);

    await change({ published: false });
    expect(await placeOf('/about')).toEqual([404, null]);
    expect((await visitor.get('/people')).text).toBe((await visitor.get('/no/such')).text);

    await change({ slug: 'terms', published: true });
    expect((await visitor.get('/terms')).text).toContain('Who <em>we</em> are.');
  });

  test('/favicon.ico follows the logo', async () => {
    expect((await visitor.get('/favicon.ico')).status).toBe(200);

    const logo = (await admin.post('/api/admin/media', await pngOf())).body.url;
    await admin.put('/api/admin/site', { logo });

    expect((await visitor.get('/favicon.ico')).headers.get('Location')).toBe(logo);
  });
});
