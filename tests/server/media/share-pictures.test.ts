import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { create } from 'fontkitten';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { DEFAULT_SITE } from '../../../src/document/site.ts';
import { SHARE_ASSETS } from '../../../src/server/media/share/assets.ts';
import { shareCard } from '../../../src/server/media/share/card.ts';
import { drawSharePicture } from '../../../src/server/media/share/draw.ts';
import { drawable, typeset, widthOf } from '../../../src/server/media/share/typeset.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { pngOf } from '../../support/pictures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const SITE = { ...DEFAULT_SITE, url: 'https://watch.example' };
const font = create(readFileSync(`node_modules/${SHARE_ASSETS.font}`));

async function pictureOf(slug) {
  const { text } = await server.visitor.get(`/newsletter/${slug}`);
  const path = /property="og:image" content="https:\/\/watch\.example([^"]+)"/.exec(text)[1];
  expect(text).toContain('content="summary_large_image"');
  expect(text).toContain(`"image":"https://watch.example${path}"`);

  return { path, png: Buffer.from(await (await fetch(server.url + path)).arrayBuffer()) };
}

it('gives a published issue a picture that follows its title, and a draft none', async () => {
  const { id, slug } = await publishIssue(server.admin, { title: 'Keys & <locks>' });
  const first = await pictureOf(slug);
  expect(await sharp(first.png).metadata()).toMatchObject({ width: 1200, height: 630 });

  await server.admin.put(`/api/admin/newsletters/${id}`, { title: 'Other keys' });
  const second = await pictureOf(slug);
  expect([second.path === first.path, second.png.equals(first.png)]).toEqual([false, false]);

  const draft = await createIssue(server.admin);
  await server.admin.delete(`/api/admin/newsletters/${id}`);
  for (const path of [`/share/${draft.slug}.png`, second.path]) {
    expect((await server.visitor.get(path)).status).toBe(404);
  }
});

it("draws the site's logo and colour", async () => {
  const logo = (await server.admin.post('/api/admin/media', await pngOf('#00ff00'))).body.url;
  const issue = { slug: 'a', title: 'Patch week', issueNumber: 7 };
  const png = await drawSharePicture(
    server.services.files,
    { ...SITE, logo, accent: '#ff0000' },
    issue,
  );

  const colourAt = async (left, top) =>
    (await sharp(png).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()).toString('hex');
  expect([await colourAt(10, 300), await colourAt(130, 90)]).toEqual(['ff0000ff', '00ff00ff']);
});

it('shows the number where the font lacks the letters of the title', () => {
  const card = shareCard(
    font,
    SITE,
    { slug: 'a', title: '今週の脆弱性 2025', issueNumber: 7 },
    undefined,
  );
  expect(card).toMatch(/font-size="104">Issue #7</);
  expect(card).not.toContain('2025');

  expect(drawable(font, '🔐 Взлом, Ασφάλεια và lỗ hổng ⚠️')).toBe('Взлом, Ασφάλεια và lỗ hổng');
});

it('keeps any title inside its box, and whole unless it ends in an ellipsis', async () => {
  const titles = fc.array(fc.stringMatching(/^[a-zW-]{1,50}$/), { minLength: 1, maxLength: 12 });
  const box = {
    width: 1000,
    sizes: [
      [90, 2],
      [50, 4],
    ],
  };

  await fc.assert(
    fc.property(titles, (words) => {
      const { size, lines } = typeset(font, words.join(' '), box);
      for (const line of lines) expect(widthOf(font, line) * size).toBeLessThanOrEqual(1000);
      expect(lines.length).toBeLessThanOrEqual(size === 90 ? 2 : 4);
      if (!lines.at(-1).endsWith('…'))
        expect(lines.join('').replaceAll(' ', '')).toBe(words.join(''));
    }),
    { seed: 11, numRuns: 60 },
  );
});
