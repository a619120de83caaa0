import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { imageSize } from 'image-size';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { buildForNetlify } from '../../scripts/netlify/build.ts';
import { bundleFunctions } from '../../scripts/netlify/bundle-functions.ts';
import { previewSnapshot, productionSnapshot } from '../../scripts/netlify/snapshots.ts';
import { appFor } from '../../src/local/app-for.ts';
import { withOwnServices } from '../../src/local/command-services.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { filesIn } from '../../src/local/files.ts';
import { RATE_LIMITS } from '../../src/local/http/rate-limit.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { contentsOf, loadAsReleased } from '../support/backups.ts';
import { apiClient, BROWSER_USER_AGENT, CREDENTIALS, logIn } from '../support/client.ts';
import { createIssue, publishIssue } from '../support/issues.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { startNeonBridge } from '../support/neon-bridge.ts';
import { packFunctions, runFunction } from '../support/packed-functions.ts';
import { pngOf, startBlobs } from '../support/pictures.ts';
import { createEmptyDatabase } from '../support/postgres-cluster.ts';
import { RELEASES } from '../support/release/fixtures.ts';

const postgres = inject('postgres');

const FEED = `<rss version="2.0"><channel><title>Wire</title><item><title>Quillgate patches its gateway</title>
<link>https://wire.example/1</link><description>&lt;p&gt;Update now.&lt;/p&gt;</description></item></channel></rss>`;

const JAPANESE_FEED = iconv.encode(
  '<?xml version="1.0" encoding="Shift_JIS"?><rss><channel><title>脆弱性</title></channel></rss>',
  'cp932',
);
const COMPLETION = { choices: [{ finish_reason: 'stop', message: { content: 'Quillgate' } }] };

describe.skipIf(!postgres)('a deploy, packed by Netlify and run on real Postgres', () => {
  const root = mkdtempSync(join(tmpdir(), 'watchdesk-deploy-'));
  const hook = { calls: 0, status: 200 };
  const running = new Map();
  const given = {
    outside: null,
    bridge: null,
    blobs: null,
    environment: null,
    packed: [],
    session: {},
    db: null,
  };

  const call = (name) => apiClient(() => running.get(name).url);
  const admin = apiClient(
    () => running.get('api').url,
    async () => given.session,
  );
  const status = async () => (await admin.get('/api/admin/site-status')).body;
  const view = (name, path) =>
    call(name).post(
      '/api/analytics/page-view',
      { path, sessionId: 'session_1_a', userAgent: BROWSER_USER_AGENT, referrer: null },
      { 'User-Agent': BROWSER_USER_AGENT },
    );
  const views = async () => (await admin.get('/api/admin/dashboard')).body.analytics.totalPageViews;
  const packedFunction = (wanted) => given.packed.find(({ name }) => name === wanted);

  beforeAll(async () => {
    given.outside = await serveOnLoopback((request, response) => {
      if (request.url === '/feed') return response.end(FEED);
      if (request.url === '/japanese') return response.end(JAPANESE_FEED);
      if (request.url === '/chat/completions') {
        response.setHeader('Content-Type', 'application/json');
        return response.end(JSON.stringify(COMPLETION));
      }
      if (request.method === 'POST') hook.calls++;
      response.writeHead(hook.status).end();
    });
    given.bridge = await startNeonBridge(postgres.port);
    given.blobs = await startBlobs();

    const databaseUrl = await createEmptyDatabase(postgres.url);
    given.db = openPostgres(databaseUrl);
    given.environment = {
      ...{ OFFLINE: '1', FETCH_ALLOW_HOSTS: '127.0.0.1', KEV_URL: 'off', EPSS_URL: 'off' },
      CVE_URL: 'off',
      ...given.blobs.environment,
      DATABASE_URL: databaseUrl.replace('//test:', '//neon:'),
      BUILD_HOOK_URL: `${given.outside.url}/hook`,
      AI_BASE_URL: given.outside.url,
      AI_MODEL: 'small',
      URL: 'https://watch.example',
      SITE_NAME: 'quirky-otter-1a2b3c',
      NEWSLETTER_NAME: 'The Watch',
      SITE_AUTHOR: 'The Editor',
      CONTACT_EMAIL: 'editor@watch.example',
      SUBSCRIBE_URL: 'https://mail.example/subscribe',
      NETWORK_URL: 'https://network.example/watch',
      ADMIN_PATH: '/security-portal-deployed',
      ADMIN_EMAIL: CREDENTIALS.email,
      ADMIN_PASSWORD: CREDENTIALS.password,
      ADMIN_SECRET_KEY: CREDENTIALS.secretKey,
    };

    await buildForNetlify({ ...given.environment, CONTEXT: 'production' }, root, () => {});
    given.packed = await packFunctions(root);
    for (const { name, entry } of given.packed) {
      running.set(name, await runFunction(entry, given.bridge.port, given.environment));
    }
    given.session = await logIn(call('api'));
  }, 600_000);

  afterAll(async () => {
    for (const { stop } of running.values()) stop();
    await Promise.all([given.outside.stop(), given.bridge.stop(), given.db.destroy()]);
    await given.blobs.stop();
    rmSync(root, { recursive: true });
  });

  test('gives each path to one function, as the one-machine host does', () => {
    const matches = (routes, path) =>
      routes?.some(({ literal, expression }) =>
        literal ? literal === path : new RegExp(expression).test(path),
      );
    const namesFor = (path) =>
      given.packed
        .filter(
          ({ routes, excludedRoutes }) => matches(routes, path) && !matches(excludedRoutes, path),
        )
        .map(({ name }) => name);

    const examples = {
      api: ['/api/health', '/api/admin/newsletters/1'],
      search: ['/api/search'],
      media: ['/media/a.png'],
      share: ['/share/a.png'],
      analytics: ['/api/analytics/page-view'],
      pages: ['/newsletter/a', '/p/a', '/cve', '/cve/CVE-2031-1234', '/news.xml'],
    };
    for (const [name, paths] of Object.entries(examples)) {
      for (const path of paths) {
        expect(namesFor(path), path).toEqual([name]);
        expect(appFor(path), path).toBe(appFor(paths[0]));
      }
    }
    expect([namesFor('/news'), appFor('/news')]).toEqual([[], undefined]);
  });

  test('declares the schedule, the events, the rate limits and that a static page wins', () => {
    const limitOf = (name) =>
      packedFunction(name).trafficRules.action.config.rateLimitConfig.windowLimit;

    expect({ search: limitOf('search'), tracking: limitOf('analytics') }).toEqual(RATE_LIMITS);
    expect(packedFunction('scheduled').schedule).toBe('*/30 * * * *');
    expect(packedFunction('pages').routes.every((route) => route.prefer_static)).toBe(true);
    expect(packedFunction('deploy-events').eventSubscriptions).toHaveLength(2);
    expect(packedFunction('deploy-events').invocationMode).toBe('background');
    // Most of the API's size is parts that few requests load, such as the reader of articles.
    for (const { name, size } of given.packed) {
      expect(size, name).toBeLessThan(name === 'api' ? 2_250_000 : 2_000_000);
    }
  });

  test('publishes no shell and no secret, and sets the headers of static files', async () => {
    expect(existsSync(join(root, 'dist', 'shell.html'))).toBe(false);
    expect(readFileSync(join(root, 'dist', '_headers'), 'utf8')).toMatch(
      /^\/\*\n {2}Content-Security-Policy/,
    );

    const { DATABASE_URL, BUILD_HOOK_URL, ADMIN_PASSWORD, ADMIN_SECRET_KEY } = given.environment;
    for (const name of (await filesIn(root)).filter((file) => /^(dist|build)/.test(file))) {
      const text = readFileSync(join(root, name), 'utf8');
      for (const secret of [DATABASE_URL, BUILD_HOOK_URL, ADMIN_PASSWORD, ADMIN_SECRET_KEY]) {
        expect(text.includes(secret), name).toBe(false);
      }
    }
  });

  test('retries a refused build hook from the scheduled work, once for a burst', async () => {
    hook.status = 500;
    await publishIssue(admin);
    expect(await status()).toMatchObject({ state: 'failed', platform: 'netlify' });

    hook.status = 200;
    await call('scheduled').post('/');
    await Promise.all([1, 2, 3].map(() => publishIssue(admin)));
    expect([hook.calls, (await status()).state]).toEqual([2, 'building']);
  });

  test("hears of production's failed builds, and of no others", async () => {
    const fail = (context) =>
      call('deploy-events').post('/deployFailed', {
        deploy: { context, errorMessage: 'Exit code 2' },
      });

    await fail('deploy-preview');
    expect(hook.calls).toBe(2);
    await fail('production');
    expect(hook.calls).toBe(3);
    await fail('production');
    expect(await status()).toMatchObject({ state: 'failed', message: 'Exit code 2' });
  });

  test('renders, finds and counts an issue that has no static page yet', async () => {
    const { slug } = await publishIssue(admin, {
      content: 'The **zeppelin** flaw, CVE-2031-1234.',
    });
    const page = await call('pages').get(`/newsletter/${slug}`);

    expect(page.text).toContain('<strong>zeppelin</strong>');
    expect(page.headers.get('Netlify-Cache-Tag')).toContain('issues');
    expect((await call('pages').get('/cve/CVE-2031-1234')).text).toContain(slug);
    expect((await call('search').get('/api/search?q=zeppelin')).body[0].url).toContain(slug);

    await view('analytics', `/newsletter/${slug}`);
    expect(await views()).toBe(1);
  });

  test("draws an issue's share picture", async () => {
    const { slug } = await publishIssue(admin);
    const answer = await fetch(`${running.get('share').url}/share/${slug}.png`);

    expect(imageSize(await answer.bytes())).toMatchObject({ width: 1200, height: 630 });
  });

  test('fetches feeds and publishes due issues on schedule', async () => {
    const feed = {
      name: 'Wire',
      url: `${given.outside.url}/feed`,
      category: 'cybersecurity',
      priority: 9,
    };
    await admin.post('/api/admin/rss-feeds', feed);
    const { id, slug } = await createIssue(admin);
    await admin.put(`/api/admin/newsletters/${id}/schedule`, { at: '2199-01-01T00:00:00Z' });
    await given.db
      .updateTable('newsletters')
      .set({ scheduledFor: new Date(0) })
      .where('id', '=', id)
      .execute();

    await call('scheduled').post('/');
    expect((await call('api').get('/api/news')).body).toMatchObject([{ summary: 'Update now.' }]);
    expect((await call('api').get(`/api/newsletters/${slug}`)).status).toBe(200);
  });

  test('does without what was left out of its file: the AI client and charset tables', async () => {
    const topics = await admin.post('/api/admin/analyze-content', { content: 'A patch.' });
    expect(topics.body).toEqual({ topicsSummary: 'Quillgate', source: 'ai' });

    const url = `${given.outside.url}/japanese`;
    expect((await admin.post('/api/admin/rss-feeds/preview', { url })).body.title).toBe('脆弱性');
  });

  test("takes the client's address from the platform alone", async () => {
    const claimed = { 'X-Forwarded-For': '192.0.2.9', 'X-Nf-Client-Connection-Ip': '192.0.2.9' };
    await call('api').post('/api/admin/auth', { ...CREDENTIALS, password: 'wrong' }, claimed);

    const { securityLogs } = (await admin.get('/api/admin/dashboard')).body;
    expect(securityLogs[0]).toMatchObject({ event: 'login_failed', ipAddress: '198.51.100.7' });
  });

  test('backs up into Blobs once a day, and hands that to an administrator', async () => {
    expect(packedFunction('backup').schedule).toBe('0 */6 * * *');
    await call('backup').post('/');
    await call('backup').post('/');

    const backups = (await admin.get('/api/admin/backups')).body;
    expect(backups).toMatchObject([{ daily: true, complete: true }]);
    const address = `${running.get('api').url}/api/admin/backups/${backups[0].name}`;
    const file = await (await fetch(address, { headers: given.session })).bytes();
    expect(gunzipSync(file).toString()).toContain('zeppelin');
  });

  test('serves pictures and takes views but answers 503 while the database is down, and recovers', async () => {
    const { url } = (await admin.post('/api/admin/media', await pngOf())).body;
    await given.bridge.stop();
    expect((await call('media').get(url)).status).toBe(200);
    expect((await view('analytics', '/')).status).toBe(200);
    expect(await call('api').get('/api/news')).toMatchObject({
      status: 503,
      body: { code: 'DATABASE_UNAVAILABLE' },
    });
    expect((await call('pages').get('/cve')).status).toBe(503);

    given.bridge = await startNeonBridge(postgres.port, given.bridge.port);
    expect((await call('api').get('/api/health')).status).toBe(200);
    expect(await views()).toBe(2);
  });

  test.for(RELEASES)(
    'leaves the database of release $commit as it is until the upgrade is live',
    async (release) => {
      const url = await createEmptyDatabase(postgres.url);
      const db = openPostgres(url);
      onTestFinished(() => db.destroy());
      await loadAsReleased(db, release);
      const before = await contentsOf(db);
      const environment = { ...given.environment, DATABASE_URL: url.replace('//test:', '//neon:') };

      const { issues } = await productionSnapshot(environment);
      const command = withOwnServices(readSettings(environment), async () => {});

      await expect(command).rejects.toThrow('Deploy this release first');
      expect(issues.map(({ slug }) => slug)).toContain('gateways');
      expect(await contentsOf(db)).toEqual(before);

      const live = await runFunction(packedFunction('api').entry, given.bridge.port, environment);
      onTestFinished(() => void live.stop());
      const client = apiClient(() => live.url);
      const [session, issue] = await Promise.all([
        logIn(client),
        client.get('/api/newsletters/gateways'),
      ]);
      expect(issue.status).toBe(200);
      expect((await client.get('/api/admin/dashboard', session)).status).toBe(200);
      expect(await db.selectFrom('feedOrigin').select('url').execute()).toHaveLength(1);
    },
  );

  test("as a preview, touches none of production's database, hook and Blobs", async () => {
    const emptyUrl = await createEmptyDatabase(postgres.url);
    const snapshot = await previewSnapshot({ ...given.environment, DATABASE_URL: emptyUrl });
    expect(snapshot.issues.length).toBeGreaterThan(0);
    expect(snapshot.adminPath).not.toBe(given.environment.ADMIN_PATH);

    const untouched = openPostgres(emptyUrl);
    expect(await untouched.introspection.getTables().finally(() => untouched.destroy())).toEqual(
      [],
    );

    await bundleFunctions({ contentVersion: 0, shell: '', isPreview: true }, join(root, 'preview'));
    const entry = join(root, 'preview', 'api', 'api.mjs');
    running.set('preview', await runFunction(entry, given.bridge.port, given.environment));

    const calls = hook.calls;
    const answer = await call('preview').post('/api/admin/site-status/retry', {}, given.session);
    expect([answer.status, answer.body.code, hook.calls]).toEqual([503, 'DEPLOY_PREVIEW', calls]);

    const tracking = join(root, 'preview', 'analytics', 'analytics.mjs');
    running.set('tracking', await runFunction(tracking, given.bridge.port, given.environment));
    const before = await views();
    expect([(await view('tracking', '/')).status, await views()]).toEqual([503, before]);
  }, 300_000);
});
