// A client of the first release, which calls each of its routes with every field that it takes.
// It must go on working as it stands: add steps for a later release, and change none.
import { apiClient, BROWSER_USER_AGENT, CREDENTIALS, logIn } from '../client.ts';
import { serveOnLoopback } from '../loopback.ts';

const CVE = 'CVE-2025-990001';
const ISSUES = '/api/admin/newsletters';
const FEEDS = '/api/admin/rss-feeds';
const KEPT_HEADERS = ['Content-Type', 'Location', 'X-Has-More', 'X-Total-Count'];

const REPORTS = {
  wire: [
    ['Quillgate VPN zero-day exploited in attacks', `Attackers exploit ${CVE} in Quillgate VPN.`],
    ['Parcelwick data breach exposes door codes', 'Addresses and door codes were stolen.'],
  ],
  post: [
    ['Quillgate patches exploited VPN flaw', `The Quillgate VPN flaw is known as ${CVE}.`],
    ['Aldermark parliament debates labelling law', 'Toys would show their end of support.'],
  ],
};

export const STORY = {
  id: 's-quillgate',
  title: 'Quillgate VPN is under attack',
  description: `Patch ${CVE} **today**, and look for \`<script>\` in the logs. TODO`,
  source: 'Wire',
  sourceUrl: 'https://wire.example/0',
  publishedDate: '2025-06-08',
  category: 'Vulnerability',
  severity: 'critical',
  otherOutlets: [{ name: 'Post', url: 'https://post.example/0' }],
  excerpt: 'Attackers exploit a flaw.',
};

export const DETAILS = { summary: 'What mattered.', author: 'The Editor', readTime: 4 };

/** Outlets, CISA and FIRST, as the tour needs them. */
export async function startOutsideWorld() {
  const today = new Date().toISOString();
  const day = today.slice(0, 10);

  const server = await serveOnLoopback((request, response) => {
    const name = new URL(request.url, 'http://localhost').pathname.slice(1);
    const entry = { cveID: CVE, vendorProject: 'Quillgate', product: 'VPN', dateAdded: day };
    const items = REPORTS[name]?.map(([title, content_text], index) => {
      const url = `https://${name}.example/${index}`;
      return { id: url, url, title, content_text, date_published: today };
    });

    const answers = {
      kev: { count: 1, vulnerabilities: [{ ...entry, dueDate: day }] },
      epss: { total: 1, data: [{ cve: CVE, epss: '0.91', percentile: '0.99', date: day }] },
    };
    const feed = { version: 'https://jsonfeed.org/version/1.1', title: name, items };
    response.end(JSON.stringify(answers[name] ?? feed));
  });
  return { ...server, settings: { KEV_URL: `${server.url}/kev`, EPSS_URL: `${server.url}/epss` } };
}

/** Calls a site as its administrator, and notes each exchange under its name. */
export async function startRecording(siteUrl: string, credentials = CREDENTIALS) {
  const session = await logIn(
    apiClient(() => siteUrl),
    credentials,
  );
  const client = apiClient(
    () => siteUrl,
    async () => ({ ...session, 'User-Agent': BROWSER_USER_AGENT }),
  );
  const exchanges = {};

  async function call(name: string, route: string, sent?: unknown) {
    const [method, path] = route.split(' ');
    const { status, headers, body } = await client.send(method, path, sent);
    const present = KEPT_HEADERS.filter((header) => headers.has(header));
    exchanges[name] = { route, sent, status, headers: present, body };
    return body;
  }
  return { call, exchanges };
}

export async function takeTour(siteUrl: string, outsideUrl: string) {
  const { call, exchanges } = await startRecording(siteUrl);

  await call('log in', 'POST /api/admin/auth', CREDENTIALS);
  await call('fail to log in', 'POST /api/admin/auth', { ...CREDENTIALS, password: 'a guess' });
  await call('config', 'GET /api/admin/config');
  await call('health', 'GET /api/health');

  await readFeeds(call, outsideUrl);
  const groupId = await triage(call);
  await writeIssues(call, groupId);
  await readAsVisitor(call);

  await call('dashboard', 'GET /api/admin/dashboard?range=7');
  await call('clicks', 'GET /api/admin/analytics/issues/2?range=all');
  await call('export', 'GET /api/admin/export/markdown?after=0');
  await call('site status', 'GET /api/admin/site-status');
  await call('retry the build', 'POST /api/admin/site-status/retry');
  await call('change credentials', 'PUT /api/admin/account', {
    currentPassword: CREDENTIALS.password,
    currentSecretKey: CREDENTIALS.secretKey,
    newPassword: CREDENTIALS.password,
    newSecretKey: CREDENTIALS.secretKey,
  });
  await call('log out', 'POST /api/admin/logout');
  return exchanges;
}

async function readFeeds(call, outsideUrl: string) {
  const feed = { category: 'cybersecurity', priority: 9, active: true };
  await call('add a feed', `POST ${FEEDS}`, { ...feed, name: 'Wire', url: `${outsideUrl}/wire` });

  const outline = (name) => `<outline text="${name}" xmlUrl="${outsideUrl}/${name}"/>`;
  const opml = `<opml><body>${['post', 'wire', 'spare'].map(outline).join('')}</body></opml>`;
  await call('import OPML', `POST ${FEEDS}/opml`, opml);
  await call('delete a feed', `DELETE ${FEEDS}/3`);

  const post = { id: 2, name: 'Post', url: `${outsideUrl}/post`, category: 'technology' };
  await call('edit a feed', `PUT ${FEEDS}/2`, { ...post, priority: 4, active: true });
  await call('preview a feed', `POST ${FEEDS}/preview`, { url: `${outsideUrl}/wire` });
  await call('fetch one feed', `POST ${FEEDS}/fetch`, { feedId: 1 });
  await call('fetch', `POST ${FEEDS}/fetch`, { since: new Date().toISOString() });
  await call('process', `POST ${FEEDS}/process`);

  await call('feeds', `GET ${FEEDS}`);
  await call('recommended feeds', `GET ${FEEDS}/recommended`);
  await call('export OPML', `GET ${FEEDS}/opml`);
  await call('reports', 'GET /api/admin/rss-items?feedId=1&limit=10');
  await call('sync', 'POST /api/admin/vulnerabilities/sync');
  await call('sync status', 'GET /api/admin/vulnerabilities');
  await call('exploited ids', 'GET /api/admin/vulnerabilities/known-exploited');
}

/** Returns the id of the story that names the CVE. */
async function triage(call) {
  const desk = '/api/admin/desk';
  const rows = await call('desk', `GET ${desk}?view=open&limit=50&offset=0`);
  const { groupId } = rows.find(({ cves }) => cves.includes(CVE));

  const [, second] = await call('a story', `GET ${desk}/groups/${groupId}/items`);
  const split = await call('split', `POST ${desk}/groups/${groupId}/split`, {
    itemIds: [second.id],
  });
  await call('merge', `POST ${desk}/merge`, { groupIds: [groupId, split.groupId] });

  const law = rows.find(({ title }) => title.includes('Aldermark'));
  const dismissal = { groupIds: [law.groupId], cveIds: ['CVE-2025-990002'], dismissed: true };
  await call('dismiss', `PUT ${desk}/dismissals`, dismissal);
  await call('mute a word', `POST ${desk}/muted-words`, { add: ['webinar'] });
  await call('story from an address', `POST ${desk}/story-from-url`, { url: STORY.sourceUrl });

  const news = await call('news for the editor', 'GET /api/admin/news?limit=10');
  const idOf = (word) => news.find(({ title }) => title.includes(word)).id;
  await call('hide news', `PUT /api/admin/news/${idOf('Aldermark')}`, { hidden: true });
  await call('edit news', `PUT /api/admin/news/${idOf('Parcelwick')}`, {
    title: 'Parcelwick loses its door codes',
    summary: 'Change yours.',
    severity: 'high',
    category: 'Privacy',
  });
  return groupId;
}

async function writeIssues(call, groupId: number) {
  const post = { id: '101', slug: 'from-before', title: 'From before', subtitle: 'An import.' };
  const facts = { date: '2024-03-18', issueNumber: 1, publish: true, html: '<p>Café 🔐</p>' };
  await call('import', 'POST /api/admin/import/substack', {
    posts: [{ ...post, ...facts }],
    dryRun: false,
    more: false,
  });

  await call('create from stories', `POST ${ISSUES}`, {
    ...DETAILS,
    title: 'Gateways',
    slug: 'gateways',
    issueNumber: 2,
    publicationDate: '2025-06-09',
    published: false,
    template: 'stories',
    stories: [{ ...STORY, groupId }],
    takeaways: '- Patch.',
    unusedText: 'A note for later.',
    topics: [{ title: 'VPN', description: 'Gateways', severity: 'high', category: 'Security' }],
  });
  await call('checks', `GET ${ISSUES}/2/checks?links=skip`);
  await call('publish', `PUT ${ISSUES}/2/publish`);
  await call('correct', `PUT ${ISSUES}/2`, { correction: 'It is version 9, not 8.', version: 1 });
  await call('refuse a stale version', `PUT ${ISSUES}/2`, { title: 'Late', version: 1 });
  await call('e-mail copy', `GET ${ISSUES}/2/email`);

  const content =
    'Hello.\n\n## First part\n\nTom &amp;amp; Jerry.\n\n## Second part\n\n- One\n- Two';
  await call('create from text', `POST ${ISSUES}`, {
    ...DETAILS,
    title: 'Essay',
    slug: 'essay',
    issueNumber: 3,
    publicationDate: '2025-06-16',
    content,
    topics: ['Essays'],
  });
  await call('autosave', `PUT ${ISSUES}/3`, { content: `${content}\n\nMore.`, autosave: true });
  await call('repair', `POST ${ISSUES}/3/repair-content`);
  const { id } = (await call('revisions', `GET ${ISSUES}/3/revisions`)).at(-1);
  await call('a revision', `GET ${ISSUES}/3/revisions/${id}`);
  await call('restore', `POST ${ISSUES}/3/revisions/${id}/restore`, { version: 3 });
  await call('schedule', `PUT ${ISSUES}/3/schedule`, { at: '2199-01-01T08:00:00.000Z' });
  await call('cancel the schedule', `DELETE ${ISSUES}/3/schedule`);
  await call('publish the text', `PUT ${ISSUES}/3/publish`);
  await call('unpublish', `PUT ${ISSUES}/3/unpublish`);
  await call('publish it again', `PUT ${ISSUES}/3/publish`);
  await call('topics', 'POST /api/admin/analyze-content', { content: STORY.description });

  const range = { from: '2025-01-01', to: '2199-01-01', publicationDate: '2025-06-23' };
  await call('draft from the desk', 'POST /api/admin/desk/draft', range);
  await call('create another', `POST ${ISSUES}`, { ...DETAILS, title: 'Spare', content: 'Text.' });
  await call('delete an issue', `DELETE ${ISSUES}/5`);
  await call('issues', `GET ${ISSUES}`);
  await call('issues in brief', `GET ${ISSUES}?view=brief&page=1&limit=10`);
  await call('an issue', `GET ${ISSUES}/2`);
  await call('desk status', 'GET /api/admin/desk/status');
}

async function readAsVisitor(call) {
  const visit = { path: '/newsletter/gateways', sessionId: 'session_1' };
  const view = { userAgent: BROWSER_USER_AGENT, referrer: 'https://forum.example/' };
  const click = { elementType: 'link', targetUrl: STORY.sourceUrl, elementId: STORY.id };
  await call('page view', 'POST /api/analytics/page-view', { ...visit, ...view });
  await call('click', 'POST /api/analytics/click-event', { ...visit, ...click });

  await call('archive', 'GET /api/newsletters?filter=2025-06&page=1&limit=9');
  await call('latest', 'GET /api/newsletters/latest');
  await call('a public issue', 'GET /api/newsletters/gateways');
  await call('no such issue', 'GET /api/newsletters/none');
  await call('news', 'GET /api/news?limit=40');
  await call('search', 'GET /api/search?q=quillgate&page=1&limit=20');
  await call('search by type', 'GET /api/search?q=quillgate&type=topic');
  await call('a CVE', `GET /api/cves/${CVE}`);

  for (const page of ['/cve', `/cve/${CVE}`, '/news.xml?severity=high', '/p/from-before']) {
    await call(page, `GET ${page}`);
  }
}

/** What the tour leaves behind, read without changing it. */
export async function readStoredWork(siteUrl: string) {
  const { call, exchanges } = await startRecording(siteUrl);

  for (const { id } of await call('issues', `GET ${ISSUES}`)) {
    for (const revision of await call(`revisions of ${id}`, `GET ${ISSUES}/${id}/revisions`)) {
      await call(`revision ${revision.id}`, `GET ${ISSUES}/${id}/revisions/${revision.id}`);
    }
  }
  await call('feeds', `GET ${FEEDS}`);
  await call('reports', 'GET /api/admin/rss-items');
  await call('news', 'GET /api/admin/news');
  await call('desk status', 'GET /api/admin/desk/status');
  await call('clicks', 'GET /api/admin/analytics/issues/2?range=all');

  const bodies = Object.entries(exchanges).map(([name, { body }]) => [name, body]);
  const stored = Object.fromEntries(bodies);
  // What follows from the clock, the build or the rules is no stored work.
  return {
    ...stored,
    issues: stored.issues.map(({ stillPublic, ...issue }) => issue),
    feeds: stored.feeds.map(({ quiet, ...feed }) => feed),
    news: stored.news.map(({ id, title, hidden, edited }) => ({ id, title, hidden, edited })),
  };
}
