import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/dates.ts';
import { resetAdministrator } from '../../../src/server/auth/administrator.ts';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { CREDENTIALS, logIn } from '../../support/client.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { visitor } = server;

const attempt = (changes = {}, address = '192.0.2.1') =>
  visitor.post('/api/admin/auth', { ...CREDENTIALS, ...changes }, { 'X-Test-Address': address });
const failTimes = (count, address?) =>
  Promise.all(Array.from({ length: count }, () => attempt({ password: 'wrong' }, address)));
const isLive = async (session) => (await visitor.get('/api/admin/nothing', session)).status === 404;

describe('logging in', () => {
  test('sets a strict HttpOnly cookie and stores no secret in the clear', async () => {
    const { body, headers } = await attempt({ email: CREDENTIALS.email.toUpperCase() });

    expect(headers.get('Set-Cookie')).toMatch(/HttpOnly; SameSite=Strict/);
    const stored = JSON.stringify([
      await server.db.selectFrom('sessions').selectAll().execute(),
      await server.db.selectFrom('administrators').selectAll().execute(),
      await listSecurityEvents(server.db),
    ]);
    for (const secret of [body.sessionToken, CREDENTIALS.password, CREDENTIALS.secretKey]) {
      expect(stored).not.toContain(secret);
    }
  });

  test('never tells which credential was wrong', async () => {
    for (const wrong of [{ email: 'a@watch.example' }, { password: 'x' }, { secretKey: 'x' }]) {
      expect(await attempt(wrong)).toMatchObject({
        status: 401,
        body: { message: 'Invalid credentials', code: 'INVALID_CREDENTIALS' },
      });
    }
  });
});

describe('blocking', () => {
  test('allows five guesses, also when twelve arrive at once', async () => {
    const statuses = (await failTimes(12)).map(({ status }) => status);

    expect(statuses.filter((status) => status === 401)).toHaveLength(5);
    expect(statuses.filter((status) => status === 429)).toHaveLength(7);
    expect((await attempt()).status).toBe(429);
  });

  test('grows with repeats', async () => {
    await failTimes(5);
    const first = Number((await attempt()).headers.get('Retry-After'));
    server.advance(16 * MINUTE);
    await failTimes(5);

    expect(first).toBeGreaterThan(14 * 60);
    expect(Number((await attempt()).headers.get('Retry-After'))).toBeGreaterThan(29 * 60);
  });

  test('covers an IPv6 network, spares others, and is shown at the next login only', async () => {
    await failTimes(5, '2001:db8::1');

    expect((await attempt({}, '2001:db8::2')).status).toBe(429);
    expect((await attempt()).body.blocks).toMatchObject([
      { event: 'ip_blocked', severity: 'critical', ipAddress: '2001:db8::1' },
    ]);
    expect((await attempt()).body.blocks).toEqual([]);
  });

  test('is lifted by a reset, which also ends sessions', async () => {
    const session = await logIn(visitor);
    await failTimes(5);

    const credentials = await resetAdministrator(server.services);

    expect(await isLive(session)).toBe(false);
    expect((await attempt()).status).toBe(401);
    expect((await attempt(credentials)).status).toBe(200);
  });
});

describe('a session', () => {
  test('ends on logout, which needs no CSRF token', async () => {
    const { 'X-CSRF-Token': _, ...session } = await logIn(visitor);

    const logout = await visitor.post('/api/admin/logout', undefined, session);

    expect(logout.body).toEqual({ success: true });
    expect(await isLive(session)).toBe(false);
  });

  test('ends after 12 idle hours', async () => {
    const session = await logIn(visitor);
    server.advance(12 * HOUR + MINUTE);

    expect(await isLive(session)).toBe(false);
  });

  test('ends after 7 days however busy', async () => {
    const session = await logIn(visitor);
    for (let hours = 11; hours < 7 * 24; hours += 11) {
      server.advance(11 * HOUR);
      expect(await isLive(session)).toBe(true);
    }
    server.advance(DAY / 4);

    expect(await isLive(session)).toBe(false);
  });
});

describe('changing the credentials', () => {
  const current = {
    currentPassword: CREDENTIALS.password,
    currentSecretKey: CREDENTIALS.secretKey,
  };

  test('ends the other sessions and keeps this one', async () => {
    const [mine, other] = [await logIn(visitor), await logIn(visitor)];

    await visitor.put('/api/admin/account', { ...current, newPassword: 'a new password' }, mine);

    expect([await isLive(mine), await isLive(other)]).toEqual([true, false]);
    expect((await attempt()).status).toBe(401);
    expect((await attempt({ password: 'a new password' })).status).toBe(200);
  });

  test('needs the current ones, and new ones that are long enough', async () => {
    const wrong = { ...current, currentPassword: 'guess', newPassword: 'a new password' };
    const short = await server.admin.put('/api/admin/account', { ...current, newSecretKey: 'x' });

    expect((await server.admin.put('/api/admin/account', wrong)).status).toBe(403);
    expect(short.body.message).toBe('newSecretKey: must have at least 12 characters.');
  });
});
