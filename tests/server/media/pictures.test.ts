import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import sharp from 'sharp';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../../src/lib/dates.ts';
import { backUpAndTidy, writeWholeBackup } from '../../../src/local/daily-backup.ts';
import { storeForCommand } from '../../../src/local/file-store.ts';
import { blobStore } from '../../../src/netlify/blob-store.ts';
import { prunePictures } from '../../../src/server/media/prune.ts';
import { folderStore } from '../../../src/server/platform/files/folder-store.ts';
import { readSettings } from '../../../src/server/platform/settings.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../../src/server/transfer/backup/write-backup.ts';
import { useFolder } from '../../support/backups.ts';
import { emptyAllTables } from '../../support/database.ts';
import { createIssue } from '../../support/issues.ts';
import { plainPicture, pngOf, startBlobs } from '../../support/pictures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const inFolder = useFolder();

const upload = (bytes) => server.admin.post('/api/admin/media', bytes);
const addressOf = async (colour) => (await upload(await pngOf(colour))).body.url;
const download = async (url) => Buffer.from(await (await fetch(server.url + url)).arrayBuffer());
const statusOf = async (url) => (await server.visitor.get(url)).status;
const prune = () => prunePictures(server.services, Number.POSITIVE_INFINITY);

/** No two of its pixels are alike. */
function speckled() {
  const pixels = Buffer.from(
    Array.from({ length: 12 * 8 * 3 }, (_, at) => (at * at * 7 + at) % 251),
  );
  return sharp(pixels, { raw: { width: 12, height: 8, channels: 3 } });
}

const STORES = {
  'a folder': async () => folderStore(inFolder(randomUUID())),
  'Netlify Blobs': async () => {
    const blobs = await startBlobs();
    onTestFinished(blobs.stop);
    return blobStore('media', blobs.access);
  },
};

describe.each(Object.entries(STORES))('in %s', (_, newStore) => {
  beforeEach(async () => {
    server.services.files = await newStore();
  });

  it('serves each format for good, without the database', async () => {
    const uploaded = [];
    for (const format of ['png', 'jpeg', 'webp', 'gif'] as const) {
      const bytes = await plainPicture().toFormat(format).toBuffer();
      const { body } = await upload(bytes);
      expect(body).toMatchObject({ width: 40, height: 30 });
      expect((await upload(bytes)).body).toEqual(body);
      uploaded.push({ format, bytes, url: body.url });
    }

    server.services.db = undefined;
    for (const { format, bytes, url } of uploaded) {
      const { headers } = await server.visitor.get(url);
      expect(headers.get('Content-Type')).toBe(`image/${format}`);
      expect(headers.get('Cache-Control')).toContain('immutable');
      expect(headers.get('Netlify-Cache-Tag')).toBe('pictures');
      expect(await download(url)).toEqual(bytes);
    }

    const absent = await server.visitor.get(`/media/${'0'.repeat(32)}-1x1.png`);
    expect([absent.status, absent.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
    expect(await statusOf('/media/..%2Fadmin-path')).toBe(404);
  });

  it('prunes what nothing has used for thirty days', async () => {
    await sql`create table later (settings jsonb, list text[])`.execute(server.db);
    onTestFinished(async () => void (await sql`drop table later`.execute(server.db)));

    const urls = [];
    for (const colour of ['#100', '#200', '#300', '#400', '#500', '#600']) {
      urls.push(await addressOf(colour));
    }
    const [inIssue, inRevision, inJson, inList] = urls;
    const issue = await createIssue(server.admin, { content: `![a](${inRevision})` });
    await server.admin.put(`/api/admin/newsletters/${issue.id}`, { content: `![b](${inIssue})` });
    await sql`
      insert into later values (jsonb_build_object('logo', ${inJson}::text), array[${inList}::text])
    `.execute(server.db);

    server.advance(29 * DAY);
    await prune();
    expect(await statusOf(urls[4])).toBe(200);

    await addressOf('#600');
    server.advance(2 * DAY);
    await prune();
    expect(await Promise.all(urls.map(statusOf))).toEqual([200, 200, 200, 200, 404, 200]);

    // The thirty days count from the last use, not from the upload.
    await sql`delete from later`.execute(server.db);
    server.advance(27 * DAY);
    await prune();
    expect(await statusOf(inJson)).toBe(200);
  });

  it('brings pictures back from a backup, and names those that were lost', async () => {
    const [kept, lost] = [await addressOf('#123'), await addressOf('#456')];
    const lostName = lost.replace('/media/', '');
    await createIssue(server.admin, { content: `![a](${kept}) ![b](${lost})` });
    // An incomplete backup is a failure, and takes the place of no complete one.
    const complete = inFolder(`${randomUUID()}.gz`);
    await writeBackup(server.services, complete);
    const earlier = readFileSync(complete);
    await server.services.files.remove(lostName);
    await expect(writeBackup(server.services, complete)).rejects.toThrow(lostName);
    expect(readFileSync(complete)).toEqual(earlier);

    const path = complete.replace('.gz', '.incomplete.gz');
    server.services.files = await newStore();
    await expect(restoreBackup(server.services, path)).rejects.toThrow('not empty');
    expect(await statusOf(kept)).toBe(404);

    await emptyAllTables(server.db);
    const { missingPictures } = await restoreBackup(server.services, path);
    expect(missingPictures).toEqual([lostName]);
    expect(await download(kept)).toEqual(await pngOf('#123'));
  });
});

it('keeps for good a picture that was ever public or in an e-mail', async () => {
  const { admin } = server;
  const urls = [];
  for (const colour of ['#100', '#200', '#300', '#400', '#500']) urls.push(await addressOf(colour));
  const [published, mailed, drafted] = await Promise.all(
    [0, 1, 4].map((index) => createIssue(admin, { content: `![a](${urls[index]})` })),
  );

  await admin.put(`/api/admin/newsletters/${published.id}/publish`);
  await admin.get(`/api/admin/newsletters/${mailed.id}/email`);
  const page = { slug: 'about', title: 'About', markdown: `![a](${urls[2]})`, published: true };
  await admin.delete(`/api/admin/pages/${(await admin.post('/api/admin/pages', page)).body.id}`);
  for (const logo of [urls[3], '']) await admin.put('/api/admin/site', { logo });
  for (const { id } of [published, mailed, drafted]) {
    await admin.delete(`/api/admin/newsletters/${id}`);
  }

  server.advance(400 * DAY);
  await prune();
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 200, 200, 200, 404]);
});

it('refuses what is no picture, is damaged or is too large, and says why', async () => {
  const png = await pngOf();
  const vast = Buffer.from(png).fill(Buffer.of(0, 0, 0x30, 0), 16, 24);
  const refusals = [
    [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
      415,
      'not a PNG',
    ],
    [await plainPicture().tiff().toBuffer(), 415, 'not a PNG'],
    [Buffer.alloc(0), 415, 'not a PNG'],
    [png.subarray(0, 18), 400, 'damaged'],
    [vast, 413, '12288×12288'],
    [Buffer.concat([png, Buffer.alloc(4 * 2 ** 20)]), 413, '4 MB'],
  ];

  for (const [bytes, status, reason] of refusals) {
    const message = expect.stringContaining(reason);
    expect(await upload(bytes)).toMatchObject({ status, body: { message } });
  }
  expect((await server.visitor.post('/api/admin/media', png)).status).toBe(401);
});

it('gives the size at which a turned photograph is shown', async () => {
  const turned = await plainPicture().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { body } = await upload(turned);

  expect(body).toMatchObject({ width: 30, height: 40 });
  expect(await sharp(await download(body.url)).metadata()).toMatchObject({ orientation: 6 });
});

it.each(['png', 'jpeg', 'webp'] as const)('keeps only the pixels of a %s', async (format) => {
  const tagged = await plainPicture()
    .withExif({ IFD0: { Artist: 'Secret source' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret place</x:xmpmeta>')
    .toFormat(format, { progressive: true })
    .toBuffer();
  const sent = Buffer.concat([tagged, Buffer.from('Secret rest of a cropped file')]);
  const stored = await download((await upload(sent)).body.url);

  const { exif, xmp } = await sharp(stored).metadata();
  expect([exif, xmp, stored.includes('Secret')]).toEqual([undefined, undefined, false]);
  expect(await sharp(stored).raw().toBuffer()).toEqual(await sharp(tagged).raw().toBuffer());
  expect(await download((await upload(stored)).body.url)).toEqual(stored);
});

it.each([
  ['png', {}],
  ['jpeg', {}],
  ['jpeg', { progressive: true }],
  ['webp', {}],
  ['gif', {}],
] as const)('refuses a %s that is cut off anywhere', async (format, options) => {
  const picture = speckled().withExif({ IFD0: { Artist: 'Somebody' } });
  const whole = await picture.toFormat(format, options).toBuffer();

  // The last byte of a GIF says nothing.
  for (let length = whole.length - 2; length > 12; length -= Math.ceil(whole.length / 15)) {
    const { status, body } = await upload(whole.subarray(0, length));
    expect([status, body.code], `${length} bytes`).toEqual([400, 'PICTURE_DAMAGED']);
  }
});

it.each([
  ['png', { palette: true }],
  ['png', { progressive: true }],
  ['webp', { lossless: true }],
] as const)('turns the pixels of a %s upright', async (format, options) => {
  const pixelsOf = (picture) => picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });

  for (const orientation of [2, 3, 4, 5, 6, 7, 8]) {
    const sent = await speckled()
      .withMetadata({ orientation })
      .toFormat(format, options)
      .toBuffer();
    const { body } = await upload(sent);
    const stored = await download(body.url);
    const upright = await pixelsOf(sharp(sent).autoOrient());

    expect(body).toMatchObject({ width: upright.info.width, height: upright.info.height });
    expect((await pixelsOf(sharp(stored))).data, `${orientation}`).toEqual(upright.data);
    expect((await sharp(stored).metadata()).exif).toBeUndefined();
  }
});

it('keeps one copy of a picture for all daily backups, while one of them needs it', async () => {
  const folder = inFolder('daily/backups');
  server.configure({ DATA_DIR: inFolder('daily') });
  Object.assign(server.services, { backups: folderStore(folder), writeWholeBackup });
  const [used] = [await addressOf('#123'), await addressOf('#456')];
  await createIssue(server.admin, { content: `![a](${used})` });

  const copies = [];
  for (let day = 0; day < 8; day++) {
    await backUpAndTidy(server.services);
    copies.push(readdirSync(`${folder}/media`).length);
    server.advance(day === 0 ? 31 * DAY : DAY);
    await prune();
  }
  expect(copies).toEqual([2, 2, 2, 2, 2, 2, 2, 1]);

  await emptyAllTables(server.db);
  server.services.files = await STORES['a folder']();
  await restoreBackup(server.services, `${folder}/${readdirSync(folder).at(-1)}`);
  expect(await download(used)).toEqual(await pngOf('#123'));
});

it('takes no file name from a backup that is not the name of a picture', async () => {
  const path = inFolder('renamed.jsonl');
  await addressOf('#123');
  await writeBackup(server.services, path);
  writeFileSync(path, readFileSync(path, 'utf8').replace('{"picture":"', '{"picture":"../'));

  await expect(restoreBackup(server.services, path)).rejects.toThrow('not part of a backup');
  rmSync(path);
});

it.each([
  { DATABASE_URL: 'postgresql://db.example/a', BUILD_HOOK_URL: 'https://h.example' },
  { DATABASE_URL: 'postgresql://ep-a-pooler.us-east-2.aws.neon.tech/a' },
])('lets no command mistake its own disk for the store of a site on Netlify', async (site) => {
  const files = storeForCommand(readSettings({ ...site, DATA_DIR: inFolder('laptop') }));
  await expect(files.write('name', await pngOf())).rejects.toThrow('NETLIFY_AUTH_TOKEN');

  await addressOf('#123');
  const backup = writeBackup({ ...server.services, files }, inFolder('from-neon.jsonl'));
  await expect(backup).rejects.toThrow('incomplete');
});
