import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { findIssue } from '../../../src/server/issues/queries.ts';
import { fetchEmailFigures } from '../../../src/server/sending/email-figures.ts';
import { BROWSER_USER_AGENT } from '../../support/client.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { type Outcome, startMailService } from '../../support/mail-services.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const AD = 'https://vault.example/?utm_source=watch&utm_campaign=june';
const sponsor = (fields = {}) => ({ kind: 'sponsor', id: 'ad', name: 'Vault', url: AD, ...fields });
const BLOCKS = [
  {
    kind: 'story',
    id: 'gate',
    title: 'Gate falls to CVE-2024-3400',
    sourceUrl: 'https://wire.example/gate',
  },
  { kind: 'brief', id: 'vault', markdown: 'Our sponsor [was breached](https://vault.example/).' },
  sponsor({ markdown: '[Book](https://vault.example/book)' }),
  { kind: 'brief', id: 'quiet', markdown: '[Nobody](https://quiet.example/) read this.' },
];

const pathOf = ({ id }) => `/api/admin/newsletters/${id}/results`;
const emailClicks = ({ parts }) =>
  Object.fromEntries(parts.map((part) => [part.anchor, part.emailClicks]));

function track(route: string, { slug }, fields = {}) {
  const call = { path: `/newsletter/${slug}`, sessionId: 'a', userAgent: BROWSER_USER_AGENT };
  return visitor.post(
    `/api/analytics/${route}`,
    { ...call, ...fields },
    { 'User-Agent': BROWSER_USER_AGENT },
  );
}
const click = (issue, elementId, elementType = 'link') =>
  track('click-event', issue, { elementType, elementId, targetUrl: 'https://elsewhere.example/' });

test('the web’s figures count views under every address, clicks by part and Subscribe', async () => {
  const issue = await publishIssue(admin, { blocks: BLOCKS });
  await track('page-view', issue);
  await click(issue, 'subscribe-header');
  const moved = (await admin.put(`/api/admin/newsletters/${issue.id}`, { address: 'moved' })).body;
  await track('page-view', moved);
  await click(moved, 'ad');
  await click(moved, 'subscribe-form', 'button');
  await click(moved, 'subscribe-hero');
  await track('click-event', moved, {
    path: '/',
    elementType: 'link',
    elementId: 'subscribe-hero',
  });

  const { body } = await admin.get(pathOf(issue));
  expect(body).toMatchObject({ web: { views: 2, clicks: 1, subscribePresses: 3 }, email: null });
  expect(body.parts[2]).toMatchObject({ title: 'Vault', webClicks: 1, emailClicks: null });
  expect((await admin.get('/api/admin/dashboard')).body.analytics.subscribePresses).toBe(4);
});

test('figures are typed in, refused where they are no counts, and cleared', async () => {
  const issue = await publishIssue(admin, { blocks: BLOCKS });
  const typed = await admin.put(pathOf(issue), {
    recipients: 900,
    opens: 400,
    links: [{ url: AD, clicks: 7 }],
  });
  const refused = await admin.put(pathOf(issue), { recipients: 900, opens: 41.5 });

  expect(typed.body.email).toMatchObject({
    service: null,
    recipients: 900,
    opens: 400,
    clicks: null,
  });
  expect(emailClicks(typed.body)).toEqual({ gate: null, vault: null, ad: 7, quiet: null });
  expect(refused).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('opens') },
  });
  expect((await admin.get(pathOf(issue))).body.email.opens).toBe(400);
  expect((await admin.post(pathOf(issue))).body.code).toBe('MAIL_NOT_SET_UP');
  expect((await admin.delete(pathOf(issue))).body.email).toBeNull();
});

test('a sponsor’s report has all of their published issues, and only their clicks', async () => {
  const first = await publishIssue(admin, { blocks: BLOCKS, publicationDate: '2025-06-02' });
  const twice = [
    sponsor({ name: 'VAULT' }),
    sponsor({ id: 'again' }),
    sponsor({ id: 'x', name: 'Other' }),
  ];
  const second = await publishIssue(admin, { blocks: twice });
  await createIssue(admin, { blocks: [sponsor()] });

  const links = [
    { url: AD, clicks: 7 },
    { url: 'https://wire.example/gate', clicks: 50 },
  ];
  await admin.put(pathOf(first), { recipients: 900, clicks: 57, links });
  for (const anchor of ['ad', 'again', 'x']) await click(second, anchor);

  expect((await admin.get('/api/admin/sponsors')).body).toMatchObject([
    {
      name: 'VAULT',
      issues: [
        { issueId: second.id, source: null, recipients: null, emailClicks: null, webClicks: 2 },
        { issueId: first.id, source: 'typed in', recipients: 900, opens: null, emailClicks: 7 },
      ],
    },
    { name: 'Other', issues: [{ webClicks: 1 }] },
  ]);
});

describe.each(['buttondown', 'listmonk'] as const)('from %s', (name) => {
  let service: Awaited<ReturnType<typeof startMailService>>;
  let issue: { id: number; slug: string };

  beforeEach(async () => {
    service = await startMailService(name);
    server.configure(service.settings);
    issue = await publishIssue(admin, { blocks: BLOCKS });
  });
  afterEach(() => service?.stop());

  const read = () => admin.post(pathOf(issue));
  const makeDraft = () => admin.post(`/api/admin/newsletters/${issue.id}/mail-draft`);

  async function send(clicks: Outcome['clicks']) {
    await makeDraft();
    const status = name === 'listmonk' ? 'finished' : 'sent';
    Object.assign(service.mails[0], { status, outcome: { recipients: 1200, opens: 640, clicks } });
  }

  test('clicks by link become clicks by story, and are stored', async () => {
    await send({
      'https://wire.example/gate?utm_medium=email': 130,
      'https://vault.example/?utm_medium=email': 9,
      [`${AD}&utm_medium=email`]: 20,
      [`${server.services.settings.site.url}/cve/CVE-2024-3400`]: 4,
      'https://vault.example/book': 5,
      [`${server.services.settings.site.url}/newsletter/${issue.slug}?utm_medium=email#gate`]: 30,
      'https://elsewhere.example/': 2,
    });
    await read();
    await service.stop();
    const { body } = await admin.get(pathOf(issue));

    expect(body.email).toMatchObject({ recipients: 1200, opens: 640, clicks: 200 });
    expect(emailClicks(body)).toEqual({ gate: 164, vault: 9, ad: 25, quiet: 0 });
    expect(body.email.links.at(-1)).toMatchObject({ clicks: 2, anchor: null });
  });

  test('clicks that the service doesn’t tell are unknown, not zero', async () => {
    const others = Array.from({ length: 50 }, (_, at) => [`https://a.example/${at}`, 101]);
    await send({ ...Object.fromEntries(others), [AD]: 1 });
    expect(emailClicks((await read()).body).ad).toBeNull();

    service.mails[0].outcome.clicks = { [AD]: 1 };
    service.limits.add('links');
    const { body } = await read();
    expect([body.email.clicks, emailClicks(body).ad]).toEqual([1, null]);
  });

  test('the zeros of a service whose tracking is off are no counts', async () => {
    await send({});
    service.mails[0].outcome.opens = 0;
    await read();

    expect((await admin.get('/api/admin/sponsors')).body[0].issues).toMatchObject([
      { recipients: 1200, opens: null, emailClicks: null, takenOn: expect.any(String) },
    ]);
  });

  test('an e-mail that is not there, or not sent, has none', async () => {
    expect((await read()).body.code).toBe('MAIL_NOT_FOUND');
    await makeDraft();
    expect((await read()).body.code).toBe('MAIL_NOT_SENT');
  });

  test('a refusal and a hang are named, and leave what was stored', async () => {
    await send({ [AD]: 3 });
    const before = (await read()).body;
    service.mails[0].outcome.opens = 700;

    service.readFaults.push('rate limit');
    expect((await read()).body.code).toBe('MAIL_RATE_LIMITED');
    service.readFaults.push('hang');
    const hung = fetchEmailFigures(server.services, await findIssue(server.db, issue.id), 1000);
    await expect(hung).rejects.toThrow(/did not answer within/);
    server.configure({ ...service.settings, MAIL_KEY: 'not:the-key' });
    expect((await read()).body.code).toBe('MAIL_KEY_REFUSED');
    expect((await admin.get(pathOf(issue))).body).toEqual(before);

    server.configure(service.settings);
    expect((await read()).body.email.opens).toBe(700);
  });
});
