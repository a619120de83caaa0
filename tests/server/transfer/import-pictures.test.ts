import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { copyImportedPictures } from '../../../src/server/transfer/import-pictures.ts';
import { unzipExport } from '../../../src/substack/export-files.ts';
import { picturesOfPost } from '../../../src/substack/picture-sources.ts';
import { readExport } from '../../../src/substack/read-export.ts';
import { runImport } from '../../../src/substack/run-import.ts';
import { runPictureCopy } from '../../../src/substack/run-picture-copy.ts';
import { createIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { pngOf } from '../../support/pictures.ts';
import { useServer } from '../../support/server.ts';
import { exportOf, zipOf } from '../../support/substack.ts';

const ROUTE = '/api/admin/import/pictures';

const server = useServer();
const outside = { url: '', asked: [], isShut: true };

beforeEach(async () => {
  const { url, stop } = await serveOnLoopback(async ({ url: path }, response) => {
    outside.asked.push(path);
    if (path === '/shut.png' && outside.isShut) return response.writeHead(403).end();
    if (path === '/page.png' || path === '/heic.png') return response.end('<html>');
    response.end(path === '/vast.png' ? Buffer.alloc(5 * 2 ** 20) : await pngOf());
  });
  Object.assign(outside, { url, asked: [], isShut: true });
  onTestFinished(stop);
});

const img = (name, alt = '') => `<img src="${outside.url}/${name}.png" alt="${alt}">`;
const figure = (inner, caption) => `<figure>${inner}<figcaption>${caption}</figcaption></figure>`;

function importing(htmls: string[], picturesFollow = true) {
  const posts = htmls.map((html, index) => ({ postId: `${index + 1}.week-${index + 1}`, html }));
  const send = async (batch) => (await server.admin.post('/api/admin/import/substack', batch)).body;
  const contents = readExport(unzipExport(zipOf(exportOf(posts))));
  return runImport(contents, { dryRun: false, picturesFollow, send, onProgress() {} });
}

const copying = (send = async (cursor) => (await server.admin.post(ROUTE, cursor)).body) =>
  runPictureCopy(send, () => {});
const issueOf = async (id) => (await server.admin.get(`/api/admin/newsletters/${id}`)).body;
const textOf = async (id) => (await issueOf(id)).content.replace(/\/media\/[\w.-]+/g, 'COPY');

it('puts copies in the place of links, with one rebuild, and lists those that stay', async () => {
  await importing([
    `${figure(img('a', 'Logins [UTC]'), 'By "hour"')}${img('b')}<p><em>An aside.</em></p>`,
    figure(img('a'), `From <a href="${outside.url}/r">here</a>`),
    img('shut') + img('page') + img('vast'),
    `<a href="${outside.url}/image/fetch/x">${img('heic')}</a>`,
  ]);
  expect((await server.admin.get(ROUTE)).body).toEqual({ issues: 4 });

  const { copied, links } = await copying();

  expect(await textOf(1)).toBe('![Logins [UTC]](COPY "By \\"hour\\"")\n\n![](COPY)\n\n*An aside.*');
  expect(await textOf(2)).toBe(`![](COPY)\n\n*From [here](${outside.url}/r)*`);
  expect(await textOf(4)).toBe('![](COPY)');
  expect([copied, server.host.rebuilds]).toEqual([4, 1]);
  expect(links.map(({ reason }) => reason).join()).toMatch(/status 403.*not a PNG.*than 4 MB/);
  expect(await issueOf(1)).toMatchObject({
    updatedAt: expect.stringMatching('^2024-03-18'),
    template: 'freetext',
  });
  expect((await server.visitor.get('/newsletter/week-1')).text).toMatch(
    /<img [^>]*src="\/media\/.*<figcaption/s,
  );
  expect((await server.admin.get(ROUTE)).body).toEqual({ issues: 1 });

  outside.isShut = false;
  expect(await copying()).toMatchObject({ copied: 1, links: { length: 2 } });
});

it('goes on where it broke off, and fetches nothing twice', async () => {
  await importing([[...'abcdefghi', 'shut'].map((name) => img(name)).join(''), img('j')]);
  const hurried = (cursor) => copyImportedPictures(server.services, cursor, 0);

  expect(await hurried({ after: 0 })).toMatchObject({ copied: 0, issuesLeft: 2 });
  expect(await copying(hurried)).toMatchObject({ copied: 10, links: { length: 1 } });
  expect(outside.asked).toHaveLength(11);
});

it("keeps the editor's changes to an earlier import, and leaves code and own issues alone", async () => {
  const link = `[Image](${outside.url}/a.png)`;
  await importing([img('a')], false);
  await server.admin.put('/api/admin/newsletters/1', {
    content: `+ __Mine__\n\n${link}\n\n\`${link}\``,
  });
  await createIssue(server.admin, { content: link });

  await copying();

  expect(await textOf(1)).toBe(`+ __Mine__\n\n![](COPY)\n\n\`${link}\``);
  expect(await textOf(2)).toBe(link);
});

it('finds the links in any block of an issue that was rearranged', async () => {
  await importing([img('a')], false);
  const blocks = [
    { kind: 'heading', id: 'maps', title: 'Maps' },
    { kind: 'sponsor', id: 'ad', name: 'Acme', markdown: `[Image: Logo](${outside.url}/a.png)` },
  ];
  await server.admin.put('/api/admin/newsletters/1', { blocks });

  await copying();

  const markdown = expect.stringMatching(/^!\[Logo\]\(\/media\//);
  expect((await issueOf(1)).blocks).toMatchObject([blocks[0], { ...blocks[1], markdown }]);
});

it('fetches through the guard', async () => {
  await importing([img('a')]);
  server.configure({ FETCH_ALLOW_HOSTS: '' });

  expect(await copying()).toMatchObject({ copied: 0, links: { length: 1 } });
  expect(outside.asked).toEqual([]);
});

it("asks Substack's CDN for what an earlier import linked to on the closed host", () => {
  const closed = 'https://bucketeer-1234.s3.amazonaws.com/public/images/map.png';
  const around = `https://substackcdn.com/image/fetch/q_80/${encodeURIComponent(closed)}`;
  const { sources } = picturesOfPost(`<a href="${around}"><img src="${closed}"></a>`)(closed);

  expect(sources[0]).toBe(around);
  expect(sources).not.toContain(closed);
});
