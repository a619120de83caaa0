import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TOTP, URI } from 'otpauth';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../src/lib/dates.ts';
import { resetAdministrator } from '../../../src/server/auth/administrator.ts';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../../src/server/transfer/backup/write-backup.ts';
import { COLLEAGUE, insertColleague } from '../../support/administrator.ts';
import { CREDENTIALS, logIn } from '../../support/client.ts';
import { releasedSecondFactor, SECOND_RELEASE } from '../../support/release/fixtures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const FACTOR = '/api/admin/account/second-factor';
const CURRENT = { currentPassword: CREDENTIALS.password, currentSecretKey: CREDENTIALS.secretKey };

let app: TOTP;
let recoveryCodes: string[];
let earlierSession: Record<string, string>;

const codeNow = (offset = 0) =>
  app.generate({ timestamp: server.services.now().getTime() + offset });
const attempt = (changes = {}, address = '192.0.2.1') =>
  visitor.post('/api/admin/auth', { ...CREDENTIALS, ...changes }, { 'X-Test-Address': address });
const outcome = async (changes = {}, address?) =>
  (await attempt(changes, address)).body.code ?? 'in';

beforeEach(async () => {
  server.setTime('2026-03-02T09:00:00Z');
  app = URI.parse((await admin.post(FACTOR, CURRENT)).body.uri) as TOTP;
  earlierSession = await logIn(visitor);
  ({ recoveryCodes } = (await admin.put(FACTOR, { code: codeNow() })).body);
  server.advance(2 * MINUTE);
});

test('turning it on ends the other sessions, and its secret is neither replaced nor shown again', async () => {
  expect((await visitor.get(FACTOR, earlierSession)).status).toBe(401);
  expect((await admin.get(FACTOR)).body).toEqual({ enabled: true, recoveryCodesLeft: 10 });
  expect((await admin.post(FACTOR, CURRENT)).body.code).toBe('SECOND_FACTOR_ON');
  expect((await admin.put(FACTOR, { code: codeNow() })).body.code).toBe('SECOND_FACTOR_ON');
  expect((await admin.get('/api/admin/dashboard')).text).not.toContain(app.secret.base32);
});

test('a login needs the three credentials and a code of about this time', async () => {
  expect(await outcome()).toBe('CODE_REQUIRED');
  expect(await outcome({ password: 'wrong', code: codeNow() })).toBe('INVALID_CREDENTIALS');
  expect(await outcome({ code: codeNow(2 * MINUTE) })).toBe('INVALID_CODE');
  expect(await outcome({ code: '１２３４５６' })).toBe('INVALID_CODE');
  expect(await outcome({ code: codeNow(-MINUTE / 2).replace(/.../, '$& ') })).toBe('in');
});

test('no code is accepted twice, even at once', async () => {
  for (const code of [codeNow(), recoveryCodes[0].toUpperCase()]) {
    const outcomes = await Promise.all([outcome({ code }), outcome({ code })]);
    expect(outcomes.sort()).toEqual(['INVALID_CODE', 'in']);
  }

  expect(await outcome({ code: codeNow(-MINUTE / 2) })).toBe('INVALID_CODE');
  expect((await admin.get(FACTOR)).body.recoveryCodesLeft).toBe(9);
});

test('wrong codes block the address, and being asked for one neither counts nor forgives', async () => {
  for (let count = 0; count < 5; count++) {
    expect(await outcome()).toBe('CODE_REQUIRED');
    expect(await outcome({ code: 'wrong' })).toBe('INVALID_CODE');
  }

  expect((await attempt()).body.message).toMatch(/from this address. Try again in 15 minutes/);
  expect(await listSecurityEvents(server.db, { event: 'second_factor_failed' })).toMatchObject([
    { repeats: 5, actor: CREDENTIALS.email },
  ]);
});

test('wrong codes from many addresses are counted together', async () => {
  for (let count = 0; count < 5; count++) await attempt({ code: 'wrong' }, `198.51.100.${count}`);

  expect((await attempt({ code: codeNow() })).body.message).toMatch(/wrong codes for this account/);
  server.advance(16 * MINUTE);
  expect(await outcome({ code: codeNow() })).toBe('in');
});

test('new recovery codes and turning it off need a code', async () => {
  const renew = (code) => admin.post('/api/admin/account/recovery-codes', { ...CURRENT, code });
  const turnOff = (code) => admin.post(`${FACTOR}/off`, { ...CURRENT, code });

  expect((await renew('wrong')).status).toBe(403);
  const renewed = (await renew(codeNow())).body.recoveryCodes;

  expect((await turnOff(recoveryCodes[1])).status).toBe(403);
  expect((await turnOff(renewed[1])).status).toBe(200);
  expect(await outcome()).toBe('in');
});

test('a reset clears it', async () => {
  expect(await outcome(await resetAdministrator(server.services))).toBe('in');
});

test('a backup holds it, with colleagues and open invitations', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'watchdesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await insertColleague(server.db);
  await admin.post('/api/admin/users', { name: 'New', email: 'new@watch.example' });
  await attempt({ password: 'wrong' });
  const users = (await admin.get('/api/admin/users')).body;

  await writeBackup(server.services, join(folder, 'backup'));
  await server.db.deleteFrom('administrators').execute();
  await restoreBackup(server.services, join(folder, 'backup'));
  server.advance(0);

  expect((await admin.get('/api/admin/users')).body).toEqual(users);
  expect(await outcome()).toBe('CODE_REQUIRED');
  expect(await outcome({ code: codeNow() })).toBe('in');
  expect(await outcome({ code: recoveryCodes[0] })).toBe('in');
});

test('its secret is stored sealed, and follows a new password', async () => {
  const stored = JSON.stringify([
    await server.db.selectFrom('secondFactors').selectAll().execute(),
    await server.db.selectFrom('sessions').selectAll().execute(),
  ]);
  expect(stored).not.toContain(app.secret.base32);

  const password = 'another long password';
  await admin.put('/api/admin/account', { ...CURRENT, newPassword: password });
  expect(await outcome({ password, code: codeNow() })).toBe('in');
});

test.each([`${FACTOR}/off`, '/api/admin/account/recovery-codes'])(
  'after a login with the last recovery code, %s asks that session for no other',
  async (path) => {
    const earlier = await logIn(visitor, { ...CREDENTIALS, code: recoveryCodes.pop() });
    expect((await visitor.post(path, CURRENT, earlier)).status).toBe(400);

    for (const code of recoveryCodes.slice(1)) await attempt({ code });
    const last = await logIn(visitor, { ...CREDENTIALS, code: recoveryCodes[0] });

    expect((await admin.post(path, CURRENT)).status).toBe(400);
    expect((await visitor.get(FACTOR, last)).body.lastCodeShown).toBe(true);
    expect((await visitor.post(path, { ...CURRENT, currentPassword: 'x' }, last)).status).toBe(403);
    expect((await visitor.post(path, CURRENT, last)).status).toBe(200);
  },
);

test("a colon in the site's name does not reach the app's label", async () => {
  await admin.post(`${FACTOR}/off`, { ...CURRENT, code: codeNow() });
  server.configure({ NEWSLETTER_NAME: 'Patch: The Weekly' });

  const { uri } = (await admin.post(FACTOR, CURRENT)).body;
  expect(decodeURIComponent(uri)).toContain(`/Patch The Weekly:${CREDENTIALS.email}?`);
});

test('one of format 2 is sealed by the upgrade, and still takes its codes', async () => {
  await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
  const { secret } = releasedSecondFactor();
  server.setTime('2040-01-01T00:00:10Z');
  app = new TOTP({ secret });

  const stored = await server.db.selectFrom('secondFactors').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(secret);
  expect(await outcome(COLLEAGUE)).toBe('CODE_REQUIRED');
  expect(await outcome({ ...COLLEAGUE, code: codeNow() })).toBe('in');
});
