import { describe, expect, test } from 'vitest';
import { adminApp } from '../../src/server/apps/admin.ts';
import { apiApp } from '../../src/server/apps/api.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import { insertColleague } from '../support/administrator.ts';
import { logIn, withCsrfToken } from '../support/client.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const OPEN = [
  'POST /api/admin/auth',
  'GET /api/admin/config',
  'POST /api/admin/invitation',
  'PUT /api/admin/invitation',
];
const LOGOUT = 'POST /api/admin/logout';

/** Said apart from the contract, so that a route which lacks its mark fails here. */
const ADMIN_ONLY = [/ \/api\/admin\/users\b/, /^(?!GET)\w+ \/api\/admin\/site(\/|$)/];

const contracts = import.meta.glob('../../src/contract/*.ts', { eager: true });
const marked = Object.values(contracts)
  .flatMap((contract) => Object.values(contract))
  .flatMap((table) => Object.entries(table))
  .filter(([, route]) => route?.adminOnly)
  .map(([name]) => name);

const registered = [...adminApp.routes, ...apiApp.routes]
  .filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api/admin/'))
  .map(({ method, path }) => ({ method, path, name: `${method} ${path}` }));
const guarded = registered.filter(({ name }) => !OPEN.includes(name));
const changing = guarded.filter(({ method, name }) => method !== 'GET' && name !== LOGOUT);

const withIds = (path, id = '1') => path.replace(/:\w+(\{[^}]*\})?/g, id);
const without = (headers, name) =>
  Object.fromEntries(Object.entries(headers).filter(([key]) => key !== name));

describe('every registered admin route', () => {
  test('is found by this test', () => {
    expect(guarded.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['GET /api/admin/dashboard', 'DELETE /api/admin/newsletters/:id']),
    );
  });

  test('is refused without a session, without the cookie, or from another site', async () => {
    const session = await logIn(visitor);
    const attempts = [
      [{}, 401],
      [without(session, 'X-Session-Token'), 401],
      [without(session, 'Cookie'), 401],
      [{ ...session, Origin: 'https://other.example' }, 403],
    ];

    for (const { method, path, name } of guarded) {
      for (const [headers, status] of attempts) {
        const answer = await visitor.send(method, withIds(path), undefined, headers);
        expect([answer.status, answer.headers.get('Cache-Control')], name).toEqual([
          status,
          'no-store',
        ]);
      }
    }
  });

  test('that changes state is refused without its own CSRF token', async () => {
    const [session, other] = [await logIn(visitor), await logIn(visitor)];
    const attempts = {
      CSRF_TOKEN_MISSING: without(session, 'X-CSRF-Token'),
      CSRF_TOKEN_INVALID: { ...session, 'X-CSRF-Token': other['X-CSRF-Token'] },
    };

    for (const { method, path, name } of changing) {
      for (const [code, headers] of Object.entries(attempts)) {
        const answer = await visitor.send(method, withIds(path), undefined, headers);
        expect([answer.status, answer.body.code], name).toEqual([403, code]);
      }
    }
  });

  test('refuses an editor exactly where it is for administrators', async () => {
    const { id } = await insertColleague(server.db);
    const { token, cookie } = await startSession(server.services, id);
    const session = await withCsrfToken(visitor, {
      'X-Session-Token': token,
      Cookie: `watchdesk_session=${cookie}`,
    });

    for (const { method, path, name } of guarded.filter((route) => route.name !== LOGOUT)) {
      const body = method === 'GET' ? undefined : '{';
      const answer = await visitor.send(method, withIds(path, '999'), body, session);
      const isBarred = marked.includes(name) || ADMIN_ONLY.some((pattern) => pattern.test(name));

      expect(answer.status, name).not.toBe(401);
      expect(answer.status === 403 && answer.body.code, name).toBe(isBarred && 'ADMIN_ONLY');
    }
    expect((await visitor.get('/api/admin/dashboard', session)).body).toMatchObject({
      users: [],
      securityLogs: [],
    });
  });

  test('is never cached, and answers no bad body with a 500', async () => {
    const bodies = [
      '{',
      'null',
      '[]',
      '"text"',
      '{"url":7,"title":[],"name":{}}',
      '{"title":"\\u0000"}',
    ];

    for (const { method, path, name } of guarded.filter((route) => route.name !== LOGOUT)) {
      for (const body of method === 'GET' ? [undefined] : bodies) {
        const answer = await admin.send(method, withIds(path), body);
        expect(answer.status, `${name} ${body}`).toBeLessThan(500);
        expect(answer.headers.get('Cache-Control'), name).toBe('no-store');
      }
    }
  });

  test("refuses ids that aren't ids, by name", async () => {
    // A subject's slug and a backup's name are text, and an unknown one is not found.
    for (const { method, path, name } of guarded.filter((route) =>
      /:(?!slug|name)/.test(route.path),
    )) {
      for (const id of ['x', '0', '1.5', '99999999999', '%00']) {
        const { status, body } = await admin.send(method, withIds(path, id));
        expect([status, body.code], `${name} with ${id}`).toEqual([400, 'INVALID_INPUT']);
      }
    }
  });
});
