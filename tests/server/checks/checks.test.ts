import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { probeLinks } from '../../../src/server/checks/probe-links.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ FETCH_ALLOW_HOSTS: '127.0.0.1,localhost' });

let web: Awaited<ReturnType<typeof serveOnLoopback>>;
let requests: string[];

beforeAll(async () => {
  web = await serveOnLoopback(({ method, url, headers }, response) => {
    requests.push(`${headers.host.split(':')[0]}${url}`);
    if (url === '/hang') return;
    if (url === '/hop')
      response.writeHead(302, { Location: `http://127.0.0.1:${web.port}/payload` });
    else if (url === '/no-head') response.writeHead(method === 'HEAD' ? 404 : 200);
    else response.writeHead(Number(/^\/(\d{3})$/.exec(url)?.[1] ?? 200));
    response.end();
  });
});
beforeEach(() => {
  requests = [];
});
afterAll(() => web.stop());

async function read(route: string, fields: object) {
  const { id } = await createIssue(server.admin, fields);
  return (await server.admin.get(`/api/admin/newsletters/${id}/${route}`)).body;
}

const findings = async (fields: object, query = '') =>
  (await read(`checks${query}`, fields)).map(({ code, place }) => [
    code,
    ...[place.field, place.blockId?.startsWith('s-') && place.blockId, place.text].filter(Boolean),
  ]);

const withStories = (...stories: object[]) => ({
  template: 'stories',
  takeaways: 'Sleep.',
  stories: stories.map((story, index) => ({
    id: `s-${index + 1}`,
    title: 'Gate falls',
    description: 'Patch it.',
    ...story,
  })),
});

function listAsExploited(cveId: string) {
  const texts = {
    vendor: 'Acme',
    product: 'Gate',
    name: 'Flaw',
    description: '',
    requiredAction: '',
  };
  return server.db
    .insertInto('knownExploited')
    .values({ cveId, ...texts, dateAdded: '2025-06-01', ransomwareUse: false })
    .execute();
}

describe('checks', () => {
  test('find nothing in a sound issue', async () => {
    const description = 'CVE-2024-3400 calls evil[.]example.\n\n```\n// TODO CVE_2024_1\n```';
    expect(await findings(withStories({ description, sourceUrl: `${web.url}/a?id=1` }))).toEqual(
      [],
    );
  });

  test('lead to faults of the text', async () => {
    await createIssue(server.admin, { issueNumber: 7 });

    expect(
      await findings({
        issueNumber: 7,
        summary: 'TK',
        content: 'See **CVE-2024-12**, `CVE-24-3400` and `grep CVE-2024-`.',
      }),
    ).toEqual([
      ['REPEATED_ISSUE_NUMBER', 'issueNumber'],
      ['PLACEHOLDER_LEFT', 'summary', 'TK'],
      ['MALFORMED_CVE', 'content', 'CVE-2024-12'],
      ['MALFORMED_CVE', 'content', 'CVE-24-3400'],
    ]);
  });

  test('lead to faults of stories', async () => {
    await listAsExploited('CVE-2024-3400');
    const excerpt =
      'Attackers have broken into thousands of gateways since May, the vendor said on Monday.';

    const issue = withStories(
      { title: 'CVE-2024-3400', severity: 'medium' },
      { title: 'CVE-2024-3400', severity: 'high' },
      { description: ' ' },
      { excerpt, description: excerpt.replace('Monday', '**Tuesday**') },
      { excerpt, description: 'Thousands of gateways are compromised. Patch yours.' },
      { excerpt, description: `The vendor is blunt:\n\n> ${excerpt}` },
      { title: '' },
    );
    expect(await findings(issue)).toEqual([
      ['UNDERRATED_EXPLOITED_CVE', 'severity', 's-1'],
      ['EMPTY_STORY', 'description', 's-3'],
      ['EMPTY_STORY', 'title', 's-7'],
      ['NOT_REWRITTEN', 'description', 's-4'],
    ]);
  });

  test('know the CVEs of a story’s sources, though its own words name none', async () => {
    await listAsExploited('CVE-2024-3400');
    const { id: groupId } = await server.db
      .insertInto('groups')
      .values({ cves: ['CVE-2024-3400'], createdAt: new Date() })
      .returning('id')
      .executeTakeFirstOrThrow();

    expect(await findings(withStories({ groupId, severity: 'low' }))).toEqual([
      ['UNDERRATED_EXPLOITED_CVE', 'severity', 's-1'],
    ]);
  });

  test('call a link to an issue dead unless that issue is published', async () => {
    const [live, draft] = [await publishIssue(server.admin), await createIssue(server.admin)];
    const content = `[A](/newsletter/${live.slug}#s-1), [B](/newsletter/${draft.slug}), [C](/archive)`;

    expect(await findings({ content })).toEqual([
      ['DEAD_LINK', 'content', `/newsletter/${draft.slug}`],
    ]);
  });

  test('call a link dead only when its server says so', async () => {
    const links = [
      ...['404', '410', 'no-head', '403', '503'].map((path) => `${web.url}/${path}`),
      'https://offline.example/',
    ];

    expect(await findings({ content: links.join('\n') })).toEqual([
      ['DEAD_LINK', 'content', links[0]],
      ['DEAD_LINK', 'content', links[1]],
      ...links.slice(3).map((url) => ['UNCHECKED_LINK', 'content', url]),
    ]);
  });

  test('fetch nothing when told to skip links, or from a private address', async () => {
    const content = `${web.url}/404`;
    expect(await findings({ content }, '?links=skip')).toEqual([
      ['UNCHECKED_LINK', 'content', content],
    ]);

    server.configure({ FETCH_ALLOW_HOSTS: '' });
    expect(await findings({ content })).toEqual([['UNCHECKED_LINK', 'content', content]]);
    expect(requests).toEqual([]);
  });

  test('find repeated links and tracking parameters', async () => {
    const tracked = `${web.url}/a/?utm_source=rss`;
    const issue = withStories(
      { description: `[one **link**](${web.url}/a)` },
      { sourceUrl: tracked },
    );

    const checks = await read('checks', issue);
    expect(checks.map(({ code }) => code)).toEqual(['TRACKING_PARAMETERS', 'REPEATED_LINK']);
    expect(checks[1]).toMatchObject({
      message: expect.stringContaining('2 times, in story 1 and story 2'),
      place: { field: 'sourceUrl', blockId: 's-2' },
    });
  });

  test('never fetch a host that the text defangs, even by redirect', async () => {
    const [direct, redirecting] = [`${web.url}/payload`, `http://localhost:${web.port}/hop`];

    expect(await findings({ content: `Block \`127.0.0[.]1\`. ${direct} ${redirecting}` })).toEqual([
      ['LIVE_LINK_TO_DEFANGED_HOST', 'content', direct],
      ['UNCHECKED_LINK', 'content', redirecting],
    ]);
    expect(requests).toEqual(['localhost/hop']);
  });

  test('stop fetching when their time is up', async () => {
    const urls = Array.from({ length: 12 }, (_, index) => `${web.url}/hang#${index}`);
    const probes = await probeLinks(server.services, urls, () => false, {
      eachMs: 60_000,
      allMs: 200,
    });
    expect(urls.map((url) => probes.get(url).state)).toEqual(urls.map(() => 'unchecked'));
  });

  test('warn of an e-mail near the size at which Gmail clips', async () => {
    expect(await findings({ content: 'é'.repeat(40_000) })).toEqual([]);
    expect(await findings({ content: 'é'.repeat(46_000) })).toEqual([
      ['EMAIL_NEAR_CLIPPING', 'content'],
    ]);
  });
});

test('the e-mail is flat, has absolute links and says severity in words', async () => {
  await listAsExploited('CVE-2024-3400');
  const description = 'CVE-2024-3400, as [before](/archive).\n\n| a | b |\n|-|-|\n| 1 | 2 |';
  const email = await read('email', withStories({ description, severity: 'critical' }));
  const { url } = server.services.settings.site;

  expect(email).toMatchObject({
    title: 'A quiet week',
    subtitle: 'Little happened, which is news.',
  });
  expect(email.html).toContain('<em>Critical · Security</em>');
  expect(email.html).toContain(
    `<a href="${url}/cve/CVE-2024-3400">CVE-2024-3400</a> (known exploited)`,
  );
  expect(email.html).not.toMatch(/<(table|div|span|h1)|class=|href="(?!http)|A quiet week/);
  expect(email.text).toContain(`1. Gate falls\n\nCritical`);
  expect((await read('email?tables=keep', withStories({ description }))).html).toContain(
    '<td>1</td>',
  );
  expect(email.text).toContain(`as before (${url}/archive).\n\na: 1 · b: 2`);
});

test('a sponsor’s tracking parameters and repeated links raise no warning, and a story’s do', async () => {
  const url = 'https://vault.example/?utm_source=watch';
  const sponsor = { kind: 'sponsor', name: 'Vault', url, markdown: `[Book](${url})` };
  const codesOf = async (...blocks) =>
    (await read('checks?links=skip', { blocks })).map(({ code }) => code);

  expect(await codesOf(sponsor)).not.toContainEqual(
    expect.stringMatching(/TRACKING|REPEATED_LINK/),
  );
  expect(await codesOf(sponsor, { kind: 'brief', markdown: `[A](${url})` })).toContain(
    'TRACKING_PARAMETERS',
  );
});

test.each(['checks', 'email'])('%s of an unknown issue is a 404', async (route) => {
  expect((await server.admin.get(`/api/admin/newsletters/99/${route}`)).status).toBe(404);
});
