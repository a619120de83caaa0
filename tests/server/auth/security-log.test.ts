import { expect, test } from 'vitest';
import {
  KEPT_PER_EVENT,
  listSecurityEvents,
  logSecurityEvent,
} from '../../../src/server/platform/security-log.ts';
import { CREDENTIALS, logIn } from '../../support/client.ts';
import { createIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { visitor } = server;

test('logins, failures, refused tokens and logouts are logged, without a credential', async () => {
  await visitor.post('/api/admin/auth', { ...CREDENTIALS, password: 'a wrong guess' });
  const session = await logIn(visitor);
  await visitor.post('/api/admin/newsletters', {}, { ...session, 'X-CSRF-Token': 'made-up' });
  await visitor.post('/api/admin/logout', {}, session);

  const log = await listSecurityEvents(server.db);

  expect(log.map(({ event }) => event)).toEqual([
    'logout',
    'csrf_token_refused',
    'login_success',
    'login_failed',
  ]);
  const { password, secretKey } = CREDENTIALS;
  for (const secret of ['a wrong guess', password, secretKey, session['X-CSRF-Token']]) {
    expect(JSON.stringify(log)).not.toContain(secret);
  }
});

test('a flood is merged or cut off, and pushes out no other kind of event', async () => {
  const log = (event, address) => logSecurityEvent(server.services, event, address);
  const kept = (event) => listSecurityEvents(server.db, { event, limit: 2 * KEPT_PER_EVENT });

  for (let count = 0; count < 3; count++) await log('origin_refused', '192.0.2.1');
  for (let count = 0; count < KEPT_PER_EVENT + 20; count++) {
    await log('login_failed', `2001:db8::${count}`);
  }

  expect(await kept('origin_refused')).toMatchObject([{ repeats: 3 }]);
  expect(await kept('login_failed')).toHaveLength(KEPT_PER_EVENT);
});

test('every change to a public page or issue is logged, and none to a draft', async () => {
  const { admin } = server;
  const page = await admin.post('/api/admin/pages', { title: 'Privacy', slug: 'privacy' });
  for (const change of [
    { title: 'Ours' },
    { published: true },
    { title: 'New' },
    { published: false },
  ]) {
    await admin.put(`/api/admin/pages/${page.body.id}`, change);
  }
  const issue = `/api/admin/newsletters/${(await createIssue(admin)).id}`;
  await admin.put(`${issue}/publish`);
  await admin.put(issue, { summary: 'Corrected.' });

  const events = (await listSecurityEvents(server.db)).reverse();
  expect(events.map(({ event }) => event)).toEqual([
    ...['page_published', 'page_changed', 'page_unpublished'],
    ...['newsletter_published', 'newsletter_changed'],
  ]);
  expect(events[0]).toMatchObject({ detail: '/privacy', actor: CREDENTIALS.email });
  expect(new Set(events.map(({ ipAddress }) => ipAddress)).size).toBe(1);
});
