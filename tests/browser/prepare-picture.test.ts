import { randomBytes } from 'node:crypto';
import { build } from 'esbuild';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { plainPicture } from '../support/pictures.ts';

const { newPage } = useBrowser({});

const SECRET = 'Taken at home';
const EXIF = { IFD0: { ImageDescription: SECRET } };

/** The portal's code in a blank page. It gives the prepared bytes, or rejects as that does. */
async function openPreparer() {
  const entryPoints = ['src/admin/pictures/prepare.ts'];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'portal',
  });
  const page = await newPage();
  await page.addScriptTag({ content: outputFiles[0].text });

  return async (bytes: Buffer) => {
    const prepared = await page.evaluate(async (base64) => {
      const blob = await portal.preparePicture(new Blob([Uint8Array.fromBase64(base64)]));
      return new Uint8Array(await blob.arrayBuffer()).toBase64();
    }, bytes.toString('base64'));
    return Buffer.from(prepared, 'base64');
  };
}

const noise = (width, height, channels = 3) =>
  sharp(randomBytes(width * height * channels), { raw: { width, height, channels } });
const pixelsOf = (bytes) => sharp(bytes).removeAlpha().raw().toBuffer();
const factsOf = (bytes) => sharp(bytes).metadata();

it('prepares each kind of picture as it needs, without its metadata', async () => {
  const prepare = await openPreparer();

  const stripes =
    '<pattern id="p" width="3" height="9" patternUnits="userSpaceOnUse"><rect width="3" height="9" fill="#fff"/><rect width="1" height="6"/></pattern><rect width="100%" height="100%" fill="url(#p)"/>';
  const screenshot = await sharp(Buffer.from(`<svg width="2400" height="900">${stripes}</svg>`))
    .withExif(EXIF)
    .png()
    .toBuffer();
  const sharpOne = await prepare(screenshot);
  expect((await pixelsOf(sharpOne)).equals(await pixelsOf(screenshot))).toBe(true);

  const sideways = await plainPicture(3000, 2000)
    .withExif(EXIF)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const upright = await prepare(sideways);
  expect(await factsOf(upright)).toMatchObject({ format: 'jpeg', width: 1600, height: 2400 });

  expect((await factsOf(await prepare(await noise(600, 400).png().toBuffer()))).format).toBe(
    'jpeg',
  );
  expect((await factsOf(await prepare(await noise(600, 400, 4).webp().toBuffer()))).format).toBe(
    'png',
  );

  const frames = await Promise.all(
    ['#f00', '#00f'].map((colour) => plainPicture(20, 20, colour).png().toBuffer()),
  );
  const gif = await sharp(frames, { join: { animated: true } })
    .gif({ loop: 0, delay: [70, 90] })
    .toBuffer();
  const comment = Buffer.from([0x21, 0xfe, SECRET.length, ...Buffer.from(SECRET), 0, 0x3b]);
  const commented = Buffer.concat([gif.subarray(0, -1), comment]);
  const animation = await prepare(commented);
  expect(animation).toEqual(gif);

  const hasSecret = (bytes) => bytes.includes(SECRET);
  expect([screenshot, sideways, commented].map(hasSecret)).toEqual([true, true, true]);
  expect([sharpOne, upright, animation].some(hasSecret)).toBe(false);

  await expect(prepare(Buffer.from('<svg/>'))).rejects.toThrow('not a PNG, JPEG, WebP or GIF');
  await expect(prepare(screenshot.subarray(0, 20))).rejects.toThrow('damaged');
  await expect(prepare(await noise(1200, 1200, 4).png().toBuffer())).rejects.toThrow(
    'limit is 4 MB',
  );
});
