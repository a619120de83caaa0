import { expect, test } from 'vitest';
import { readSettings } from '../../../src/server/platform/settings.ts';

test('needs no setting, and takes an empty one as absent', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    site: { url: 'http://127.0.0.1:4321' },
    databaseUrl: undefined,
    ai: null,
    scheduler: true,
  });
});

test.each([
  ['PORT', '80.5'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['SITE_URL', 'https://watch.example/news'],
  ['SUBSCRIBE_URL', 'javascript:alert(1)'],
  ['ADMIN_PATH', '/archive'],
  ['ADMIN_PATH', '/a/../b'],
  ['ADMIN_PASSWORD', 'hunter2'],
  ['SCHEDULER', 'sometimes'],
])('names a wrong %s (%s) without repeating it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`- ${name} `);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test.each([
  [{}, 0],
  [{ SITE_URL: 'http://localhost:4321' }, 0],
  [{ SITE_URL: 'https://watch.example' }, 1],
  [{ SITE_URL: 'http://watch.intranet', HOST: '::1' }, 1],
  [{ SITE_URL: 'https://watch.example', HOST: '0.0.0.0' }, 0],
  [{ SITE_URL: 'https://watch.example', TRUSTED_PROXIES: '0' }, 0],
])('%j means %i proxies', (environment, proxies) => {
  expect(readSettings(environment).trustedProxies).toBe(proxies);
});
