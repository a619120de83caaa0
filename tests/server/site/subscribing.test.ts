import { expect, test } from 'vitest';
import { publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const save = (settings: object) => admin.put('/api/admin/site', settings);
const LIST = '5f1c2a9e-8f0b-4c57-9a53-0d6f3f0f7a11';

test('the default label names Substack only for Substack’s address', async () => {
  const labelFor = async (subscribeUrl) => (await save({ subscribeUrl })).body.subscribeLabel;

  expect(await labelFor('https://watch.substack.com/subscribe')).toBe('Subscribe on Substack');
  expect(await labelFor('https://buttondown.com/substack.com')).toBe('Subscribe');
  await save({ subscribeLabel: 'Join' });
  expect(await labelFor('https://watch.substack.com/')).toBe('Join');
});

test('the e-mail field posts to Buttondown, or to listmonk with its list', async () => {
  const { slug } = await publishIssue(admin);
  const page = async () => (await visitor.get(`/newsletter/${slug}`)).text;
  expect(await page()).not.toContain('type="email"');

  await save({ subscribeFormUrl: 'https://buttondown.com/watch/' });
  expect(await page()).toContain(
    'action="https://buttondown.com/api/emails/embed-subscribe/watch"',
  );

  const subscribeFormUrl = 'https://lists.example/subscription/form';
  expect((await save({ subscribeFormUrl })).body.message).toMatch(/UUID of a list/);
  expect((await save({ subscribeFormUrl: 'https://watch.substack.com' })).status).toBe(400);
  await save({ subscribeFormUrl, subscribeFormList: LIST });
  expect(await page()).toContain(`name="l" value="${LIST}"`);
});

test('with a field, no Subscribe button leads to the placeholder', async () => {
  server.configure({ SUBSCRIBE_URL: undefined });
  const subscribeFormUrl = 'https://buttondown.com/watch';
  expect((await save({ subscribeFormUrl })).body.subscribeUrl).toBe(subscribeFormUrl);

  const subscribeUrl = 'https://letters.example/join';
  expect((await save({ subscribeUrl })).body).toMatchObject({ subscribeUrl });
});

test('a profile is an address or a handle, and the e-mail links to it', async () => {
  const { id } = await publishIssue(admin);
  await save({ mastodonUrl: '@watch@social.example', blueskyUrl: '@watch.bsky.social' });
  const { document, html } = (await admin.get(`/api/admin/newsletters/${id}/email`)).body;

  for (const form of [document, html]) {
    expect(form).toContain('href="https://social.example/@watch"');
    expect(form).toContain('href="https://bsky.app/profile/watch.bsky.social"');
  }
  expect((await save({ mastodonUrl: 'javascript:alert(1)' })).status).toBe(400);
});
