import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/dates.ts';
import { resetAdministrator } from '../../../src/server/auth/administrator.ts';
import { hashCredential } from '../../../src/server/auth/secrets.ts';
import { publishDueIssues } from '../../../src/server/issues/schedule.ts';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { COLLEAGUE, insertColleague } from '../../support/administrator.ts';
import { apiClient, CREDENTIALS, logIn } from '../../support/client.ts';
import { createIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const USERS = '/api/admin/users';
const SESSIONS = '/api/admin/account/sessions';
const CHOSEN = { password: 'a password of mine', secretKey: 'and a key of mine' };

const invite = (changes = {}, client = admin) =>
  client.post(USERS, { name: 'A Colleague', email: COLLEAGUE.email, role: 'editor', ...changes });
const accept = ({ body }, secrets = CHOSEN) =>
  visitor.put('/api/admin/invitation', { token: body.inviteUrl.split('=')[1], ...secrets });
const attempt = (credentials, address = '192.0.2.1') =>
  visitor.post('/api/admin/auth', credentials, { 'X-Test-Address': address });
const isIn = async (client) => (await client.get('/api/admin/account')).status === 200;

async function clientOf(credentials) {
  const session = await logIn(visitor, credentials);
  return apiClient(
    () => server.url,
    async () => session,
  );
}

describe('an invitation', () => {
  test('works once, and gives the colleague credentials of their own', async () => {
    const invitation = await invite();
    const { inviteUrl } = invitation.body;
    expect(inviteUrl).toMatch(
      /^https:\/\/watch.example\/security-portal-test#invitation=[\w-]{43}$/,
    );
    const stored = await server.db.selectFrom('administrators').selectAll().execute();
    expect(JSON.stringify(stored)).not.toContain(inviteUrl.split('=')[1]);
    expect((await accept(invitation, { ...CHOSEN, password: 'short' })).status).toBe(400);

    const answers = await Promise.all([accept(invitation), accept(invitation)]);

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect((await attempt(COLLEAGUE)).status).toBe(401);
    const colleague = await clientOf({ ...COLLEAGUE, ...CHOSEN });
    expect((await colleague.get('/api/admin/account')).body.role).toBe('editor');
  });

  test('expires, is replaced by a new one, and is not made twice for an address', async () => {
    const first = await invite();
    const renew = () => admin.post(`${USERS}/${first.body.id}/invitation`);
    const second = await renew();
    expect((await accept(first)).body.code).toBe('INVITATION_INVALID');

    server.advance(7 * DAY + HOUR);
    expect((await accept(second)).body.code).toBe('INVITATION_INVALID');
    expect((await invite({ email: COLLEAGUE.email.toUpperCase() })).body.code).toBe('USER_EXISTS');
  });

  test('ends with `admin reset`', async () => {
    const invitation = await invite();
    await resetAdministrator(server.services);

    expect((await accept(invitation)).body.code).toBe('INVITATION_INVALID');
  });

  test('ends with the rights of the administrator who made it', async () => {
    const { id } = await insertColleague(server.db, { role: 'admin' });
    const invitation = await invite({ email: 'new@watch.example' }, await clientOf(COLLEAGUE));
    await admin.delete(`${USERS}/${id}`);

    expect((await accept(invitation)).status).toBe(404);
  });

  test("for a colleague who has joined resets their login, but never one's own", async () => {
    const { id } = await insertColleague(server.db);
    const colleague = await clientOf(COLLEAGUE);

    expect((await admin.post(`${USERS}/${id}/invitation`)).body.inviteUrl).toBeDefined();

    expect(await isIn(colleague)).toBe(false);
    expect((await attempt(COLLEAGUE)).status).toBe(401);
    expect((await admin.post(`${USERS}/1/invitation`)).body.code).toBe('OWN_LOGIN');
  });
});

describe('roles', () => {
  test('hold from the next request on', async () => {
    const { id } = await insertColleague(server.db);
    const colleague = await clientOf(COLLEAGUE);

    for (const [role, status] of [
      ['admin', 200],
      ['editor', 403],
    ]) {
      await admin.put(`${USERS}/${id}`, { role });
      expect((await colleague.get(USERS)).status).toBe(status);
    }
  });

  test('always leave an administrator who can log in', async () => {
    await invite({ email: 'invited@watch.example', role: 'admin' });
    expect((await admin.put(`${USERS}/1`, { role: 'editor' })).body.code).toBe(
      'LAST_ADMINISTRATOR',
    );
    expect((await admin.delete(`${USERS}/1`)).body.code).toBe('LAST_ADMINISTRATOR');

    const { id } = await insertColleague(server.db, { role: 'admin' });
    const colleague = await clientOf(COLLEAGUE);
    const answers = await Promise.all([
      admin.delete(`${USERS}/${id}`),
      colleague.delete(`${USERS}/1`),
    ]);

    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test("keep blocks out of an editor's login answer, and for the administrator's", async () => {
    await insertColleague(server.db);
    for (let count = 0; count < 5; count++)
      await attempt({ ...CREDENTIALS, password: 'x' }, '192.0.2.9');

    expect((await attempt(COLLEAGUE)).body.blocks).toEqual([]);
    expect((await attempt(CREDENTIALS)).body.blocks).toHaveLength(1);
  });

  test('make a reset go to the oldest administrator, or to the one whom ADMIN_EMAIL names', async () => {
    await insertColleague(server.db, { role: 'admin' });
    await admin.put(`${USERS}/1`, { role: 'editor' });
    expect((await resetAdministrator(server.services)).email).toBe(COLLEAGUE.email);

    server.configure({ ADMIN_EMAIL: CREDENTIALS.email });
    const recovered = await clientOf(await resetAdministrator(server.services));
    expect((await recovered.get('/api/admin/account')).body).toMatchObject({
      id: 1,
      role: 'admin',
    });
  });
});

test("one's own login forgives no guesses at a colleague's", async () => {
  await insertColleague(server.db);
  const guess = () => attempt({ ...CREDENTIALS, password: 'a guess' });
  for (let count = 0; count < 4; count++) await guess();

  expect((await attempt(COLLEAGUE)).status).toBe(200);
  expect([(await guess()).status, (await guess()).status]).toEqual([401, 429]);
});

test('removing a colleague ends their sessions, and their scheduled issue still goes out', async () => {
  const { id } = await insertColleague(server.db);
  const colleague = await clientOf(COLLEAGUE);
  const issue = await createIssue(colleague);
  const at = new Date(Date.now() + HOUR).toISOString();
  await colleague.put(`/api/admin/newsletters/${issue.id}/schedule`, { at });

  await admin.delete(`${USERS}/${id}`);
  expect(await isIn(colleague)).toBe(false);
  server.advance(2 * HOUR);
  await publishDueIssues(server.services);

  expect((await listSecurityEvents(server.db)).map(({ event, actor }) => [event, actor])).toEqual([
    ['newsletter_published', ''],
    ['user_removed', CREDENTIALS.email],
    ['login_success', COLLEAGUE.email],
  ]);
});

test('revisions say who, also of an autosave right after a colleague, and of one who has left', async () => {
  const { id } = await insertColleague(server.db);
  const issue = await createIssue(await clientOf(COLLEAGUE));
  const path = `/api/admin/newsletters/${issue.id}`;
  await admin.put(path, { content: 'Second thoughts.', version: issue.version, autosave: true });
  await admin.delete(`${USERS}/${id}`);

  expect((await admin.get(`${path}/revisions`)).body).toMatchObject([
    { reason: 'autosave', actor: 'The Editor' },
    { reason: 'save', actor: 'A Colleague' },
  ]);
});

test('users see and end only their own sessions, by a new password too', async () => {
  await insertColleague(server.db);
  const [mine, second, third] = [
    await clientOf(COLLEAGUE),
    await clientOf(COLLEAGUE),
    await clientOf(COLLEAGUE),
  ];
  const [ofAdmin] = (await admin.get(SESSIONS)).body;
  const listed = (await mine.get(SESSIONS)).body;
  expect(listed).toMatchObject([
    { current: false },
    { current: false },
    { current: true, ipAddress: '192.0.2.1' },
  ]);

  expect((await mine.delete(`${SESSIONS}/${ofAdmin.id}`)).status).toBe(404);
  await mine.delete(`${SESSIONS}/${listed[0].id}`);
  expect([await isIn(second), await isIn(third)]).toEqual([true, false]);

  const current = { currentPassword: COLLEAGUE.password, currentSecretKey: COLLEAGUE.secretKey };
  await mine.put('/api/admin/account', { ...current, newPassword: CHOSEN.password });
  expect([await isIn(mine), await isIn(second), await isIn(admin)]).toEqual([true, false, true]);
  expect((await attempt(CREDENTIALS)).status).toBe(200);
});

test('a wrong current password is not logged as a failed login', async () => {
  const wrong = { currentPassword: 'guess', currentSecretKey: CREDENTIALS.secretKey };
  await admin.put('/api/admin/account', { ...wrong, newPassword: CHOSEN.password });
  await admin.post('/api/admin/account/second-factor', wrong);

  expect(await listSecurityEvents(server.db)).toMatchObject([
    { event: 'current_credentials_wrong', actor: CREDENTIALS.email, repeats: 2 },
  ]);
});

test('a removed colleague reads no draft through a preview link of their own', async () => {
  const { id } = await insertColleague(server.db);
  const record = `/api/admin/newsletters/${(await createIssue(admin)).id}/preview-link`;
  const links = [await (await clientOf(COLLEAGUE)).post(record), await admin.post(record)];

  await admin.delete(`${USERS}/${id}`);

  const pages = await Promise.all(links.map(({ body }) => visitor.get(new URL(body.url).pathname)));
  expect(pages.map(({ status }) => status)).toEqual([404, 200]);
});

test('a login that is under way does not outlast a reset of its credentials', async () => {
  // At the real cost, checking the password takes longer than the reset.
  const { stored: passwordHash } = await hashCredential(COLLEAGUE.password);
  const { id } = await insertColleague(server.db, { passwordHash });
  await isIn(admin);

  const login = attempt(COLLEAGUE);
  const counted = () => server.db.selectFrom('loginAttempts').selectAll().execute();
  await expect.poll(counted, { interval: 1, timeout: 30_000 }).toHaveLength(1);
  await admin.post(`${USERS}/${id}/invitation`);
  await login;

  const sessions = server.db.selectFrom('sessions').selectAll().where('administratorId', '=', id);
  expect(await sessions.execute()).toEqual([]);
});

test("a failure at a colleague's login does not make one's own typos add up", async () => {
  await insertColleague(server.db);
  await attempt({ ...COLLEAGUE, password: 'a typo' });

  for (let count = 0; count < 6; count++) {
    await attempt({
      ...CREDENTIALS,
      ...(count % 2 ? { password: 'x' } : { email: 'x@watch.example' }),
    });
    expect((await attempt(CREDENTIALS)).status).toBe(200);
  }
});

test('a reset for an address that is nobody’s changes nothing, and lists the administrators', async () => {
  server.configure({ ADMIN_EMAIL: 'editro@watch.example' });

  await expect(resetAdministrator(server.services)).rejects.toThrow(`\n  ${CREDENTIALS.email}\n`);
  expect((await attempt(CREDENTIALS)).status).toBe(200);
});

test('users change their own address, but not to a colleague’s', async () => {
  await insertColleague(server.db);
  const current = {
    currentPassword: CREDENTIALS.password,
    currentSecretKey: CREDENTIALS.secretKey,
  };
  const change = (newEmail: string) => admin.put('/api/admin/account', { ...current, newEmail });

  expect((await change(COLLEAGUE.email.toUpperCase())).status).toBe(409);
  expect((await change('chief@watch.example')).status).toBe(200);
  expect((await attempt(CREDENTIALS)).status).toBe(401);
  expect((await attempt({ ...CREDENTIALS, email: 'chief@watch.example' })).status).toBe(200);
});
