import { expect, test } from 'vitest';
import { headersFile } from '../../scripts/netlify/headers-file.ts';
import { productionProblems } from '../../scripts/netlify/production-settings.ts';
import { productionSnapshot } from '../../scripts/netlify/snapshots.ts';
import { readNetlifySettings } from '../../src/netlify/settings.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { freePort } from '../support/loopback.ts';

const named = (problems) => problems.map((problem) => problem.split(' ')[0]);

test('one failed build names all that is missing, a placeholder or malformed', async () => {
  const environment = {
    SITE_URL: 'http://localhost:4321',
    CONTACT_EMAIL: 'me@example.com',
    ADMIN_PATH: 'x',
  };
  const error = await productionSnapshot(environment).catch((thrown) => thrown);

  expect(named(error.problems).sort()).toEqual([
    ...['ADMIN_EMAIL', 'ADMIN_PASSWORD', 'ADMIN_PATH', 'ADMIN_SECRET_KEY', 'BUILD_HOOK_URL'],
    ...['CONTACT_EMAIL', 'DATABASE_URL', 'SITE_URL'],
  ]);
});

test('a database that does not answer is on the same list', async () => {
  const DATABASE_URL = `postgresql://editor:secret@127.0.0.1:${await freePort()}/site`;
  const error = await productionSnapshot({ DATABASE_URL }).catch((thrown) => thrown);

  expect(named(error.problems)).toEqual(expect.arrayContaining(['DATABASE_URL', 'SITE_URL']));
  expect(error.message).not.toContain('secret');
});

test('the credentials may be removed once there is an administrator', () => {
  expect(named(productionProblems({}, true))).not.toContain('ADMIN_PASSWORD');
});

test('a first deploy needs only the database, the hook, the path and the administrator', () => {
  const environment = {
    URL: 'https://quirky-otter-1a2b3c.netlify.app',
    SITE_NAME: 'quirky-otter-1a2b3c',
    DATABASE_URL: 'postgresql://editor:secret@db.example/site',
    BUILD_HOOK_URL: 'https://hooks.example/1',
    ADMIN_PATH: '/security-portal-4f9c',
    ADMIN_EMAIL: 'editor@watch.example',
    ADMIN_PASSWORD: 'a long enough password',
    ADMIN_SECRET_KEY: 'a long enough key',
  };

  expect(productionProblems(environment, false)).toEqual([]);
  expect(readNetlifySettings(environment).site).toMatchObject({
    url: environment.URL,
    name: 'Watchdesk Weekly',
  });
});

test('a portal with capitals has its headers under the name that Netlify serves', () => {
  for (const path of ['/Back-Office', '/back-office', '/back-office.html']) {
    expect(headersFile('/Back-Office')).toContain(`\n${path}\n  `);
  }
});

test("a portal may be wherever it takes no page's place", () => {
  for (const ADMIN_PATH of ['/preview', '/media', '/share', '/subjects', '/Subject']) {
    expect(readSettings({ ADMIN_PATH }).adminPath).toBe(ADMIN_PATH);
  }
  expect(() => readSettings({ ADMIN_PATH: '/subject' })).toThrow('is taken');
  expect(productionProblems({ ADMIN_PATH: '/Subject' }, true).join()).toContain('is taken');
});

// Netlify's read-only variables, and those that its functions' runtime keeps for itself.
const RESERVED = `
  NETLIFY BUILD_ID CONTEXT REPOSITORY_URL BRANCH HEAD COMMIT_REF CACHED_COMMIT_REF PULL_REQUEST
  REVIEW_ID URL DEPLOY_URL DEPLOY_PRIME_URL DEPLOY_ID SITE_NAME SITE_ID ACCOUNT_ID
  INCOMING_HOOK_TITLE INCOMING_HOOK_URL INCOMING_HOOK_BODY
  AWS_REGION AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_EXECUTION_ENV`
  .trim()
  .split(/\s+/);

test.each(RESERVED)('no setting on Netlify is named %s', (name) => {
  const own = { SITE_URL: 'https://watch.example' };

  expect(readNetlifySettings({ ...own, [name]: 'set-by-netlify' })).toEqual(readSettings(own));
});
