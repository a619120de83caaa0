// A client of the second release, which goes on where the first tour ends. Like that one it must go
// on working as it stands.
import { hash } from 'node:crypto';
import { TOTP } from 'otpauth';
import { COLLEAGUE } from '../administrator.ts';
import { pngOf } from '../pictures.ts';
import { DETAILS, readStoredWork, STORY, startRecording } from './tour.ts';

const ISSUES = '/api/admin/newsletters';
const DESK = '/api/admin/desk';
const ALWAYS = 'from=2025-01-01&to=2199-01-01';

export async function takeSecondTour(siteUrl: string) {
  const { call, exchanges } = await startRecording(siteUrl);

  const pictures = [];
  for (const colour of ['#c03', '#03c', '#3c0']) {
    pictures.push((await call('upload', 'POST /api/admin/media', await pngOf(colour))).url);
  }
  delete exchanges.upload.sent;

  await shapeSite(call, pictures[0]);
  await writeBlocks(call, pictures[1]);
  await setTextAside(call, pictures[2]);
  await chooseBeat(call);
  await editSubjects(call);
  return { ...exchanges, ...(await inviteColleague(call, siteUrl)) };
}

async function shapeSite(call, logo: string) {
  await call('change the site', 'PUT /api/admin/site', {
    name: 'Gate Watch',
    tagline: 'What broke this week',
    logo,
    accent: '#1a4fc4',
    footerLinks: [{ label: 'Source', url: 'https://code.example/watch' }],
  });
  await call('site identity', 'GET /api/admin/site-identity');

  const about = { slug: 'about', title: 'About', markdown: `Who we are.\n\n![Our mark](${logo})` };
  const { id, version } = await call('create a page', 'POST /api/admin/pages', about);
  await call('publish the page', `PUT /api/admin/pages/${id}`, { published: true, version });
  await call('draft a page', 'POST /api/admin/pages', { slug: 'sponsor', title: 'Sponsor us' });
  await call('pages', 'GET /api/admin/pages');
}

async function writeBlocks(call, picture: string) {
  const blocks = [
    { kind: 'text', id: 'b-intro', markdown: `Welcome.\n\n![A chart](${picture} "Per week")` },
    { kind: 'sponsor', id: 'b-ad', name: 'Lockly', url: 'https://lock.example/', markdown: 'Buy.' },
    { kind: 'heading', id: 'b-top', title: 'Top stories' },
    { kind: 'story', ...STORY, id: 's-again', description: 'Mistlynx is behind it.' },
    { kind: 'brief', id: 'b-law', markdown: 'A [law](https://post.example/1) passed.' },
    { kind: 'kev', id: 'b-kev', from: '2025-06-24', to: '2025-06-30' },
  ];
  const details = { ...DETAILS, title: 'Sections', issueNumber: 10, publicationDate: '2025-06-30' };
  const { id } = await call('create from blocks', `POST ${ISSUES}`, { ...details, blocks });

  const closing = { kind: 'text', id: 'b-end', markdown: 'Until next week.' };
  await call('add a block', `PUT ${ISSUES}/${id}`, { blocks: [...blocks, closing], version: 1 });
  await call('make a preview link', `POST ${ISSUES}/${id}/preview-link`, { days: 7 });
  await call('preview links', `GET ${ISSUES}/${id}/preview-link`);
  await call('publish blocks', `PUT ${ISSUES}/${id}/publish`);
  await call('move it', `PUT ${ISSUES}/${id}`, { address: 'in-sections', version: 2 });
  await call('keep unsaved edits', `POST ${ISSUES}/${id}/revisions`, { title: 'Never saved' });
  await call('KEV rows', 'GET /api/admin/kev-rows?from=2025-06-24&to=2025-06-30');
}

/** Issues that hold text under the template which is not in use, as drafts and in public. */
async function setTextAside(call, picture: string) {
  const stories = {
    template: 'stories',
    stories: [{ ...STORY, id: 's-aside', description: `A story. ![A map](${picture})` }],
    takeaways: '- Advice of our own.',
  };
  const freetext = { template: 'freetext', content: 'An essay.\n\n## Its part\n\nThe end.' };
  const cases = [
    ['Stories set aside', stories, freetext],
    ['Essay set aside', freetext, { ...stories, unusedText: freetext.content }],
  ];

  let issueNumber = 11;
  for (const [name, first, second] of cases) {
    for (const status of ['draft', 'published']) {
      const title = `${name}, ${status}`;
      const details = { ...DETAILS, title, publicationDate: '2025-07-07', issueNumber };
      const { id } = await call(`create ${title}`, `POST ${ISSUES}`, { ...details, ...first });
      await call(`switch ${title}`, `PUT ${ISSUES}/${id}`, { ...second, version: 1 });
      if (status === 'published') await call(`publish ${title}`, `PUT ${ISSUES}/${id}/publish`);
      issueNumber++;
    }
  }

  const later = { ...DETAILS, title: 'Scheduled', issueNumber, content: 'Not yet.' };
  const { id } = await call('create for later', `POST ${ISSUES}`, later);
  await call('schedule for later', `PUT ${ISSUES}/${id}/schedule`, { at: '2199-01-01T08:00:00Z' });
}

async function chooseBeat(call) {
  const rows = await call('desk rows', `GET ${DESK}?${ALWAYS}`);
  const { groupId } = rows.find(({ title }) => title.includes('Parcelwick'));

  await call('add a category', `POST ${DESK}/categories`, { name: 'Doors', keywords: ['door'] });
  await call('boost', `POST ${DESK}/boosted-words`, { add: ['quillgate'] });
  await call('choose', `PUT ${DESK}/groups/${groupId}`, {
    severity: 'critical',
    kept: true,
    note: 'Ask them for a statement.',
  });
}

async function editSubjects(call) {
  const actor = { name: 'Mistlynx', kind: 'actor', aliases: ['Fog Cat'] };
  const { slug } = await call('add a subject', 'POST /api/admin/subjects', actor);
  const twin = await call('add its twin', 'POST /api/admin/subjects', {
    name: 'Hazelynx',
    kind: 'actor',
  });
  await call('merge subjects', `POST /api/admin/subjects/${twin.slug}/merge`, { into: slug });
  await call('a subject', `GET /api/subjects/${slug}`);
}

/** The colleague logs in with `COLLEAGUE`. Their secret and recovery codes are in the answers. */
async function inviteColleague(call, siteUrl: string) {
  const { email, password, secretKey } = COLLEAGUE;
  const users = '/api/admin/users';
  const { inviteUrl } = await call('invite', `POST ${users}`, { name: 'A Colleague', email });
  const token = inviteUrl.split('#invitation=')[1];
  await call('accept', 'PUT /api/admin/invitation', { token, password, secretKey });
  await call('invite another', `POST ${users}`, { name: 'Not Yet', email: 'late@watch.example' });
  await call('users', `GET ${users}`);

  const colleague = await startRecording(siteUrl, COLLEAGUE);
  const factor = '/api/admin/account/second-factor';
  const { secret } = await colleague.call('start a second factor', `POST ${factor}`, {
    currentPassword: password,
    currentSecretKey: secretKey,
  });
  const code = new TOTP({ secret }).generate();
  await colleague.call('confirm the second factor', `PUT ${factor}`, { code });
  return colleague.exchanges;
}

/** What both tours leave behind, read without changing it. */
export async function readSecondStoredWork(siteUrl: string) {
  const { call } = await startRecording(siteUrl);
  const read = (path: string) => call(path, `GET ${path}`);

  const first = await readStoredWork(siteUrl);
  const { defaults, ...site } = await read('/api/admin/site');
  const { name, kind, aliases } = await read('/api/subjects/mistlynx');
  const rows = await read(`${DESK}?view=kept&${ALWAYS}`);

  const pictures = {};
  for (const path of JSON.stringify([first, site]).match(/\/media\/[\w.-]+/g)) {
    pictures[path] ??= hash('sha256', await (await fetch(siteUrl + path)).bytes());
  }

  return {
    ...first,
    pictures,
    site: { name: site.name, logo: site.logo, accent: site.accent, footerLinks: site.footerLinks },
    pages: await read('/api/admin/pages'),
    users: (await read('/api/admin/users')).map(({ lastLoginAt, ...user }) => user),
    categories: await read(`${DESK}/categories`),
    choices: rows.map(({ groupId, chosen, note }) => ({ groupId, chosen, note })),
    subject: { name, kind, aliases },
  };
}
