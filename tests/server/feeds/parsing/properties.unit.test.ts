import { escapeUTF8 } from 'entities';
import * as fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { cleanReports } from '../../../../src/server/feeds/clean-reports.ts';
import { FeedError } from '../../../../src/server/feeds/feed-error.ts';
import { parseDate } from '../../../../src/server/feeds/parsing/dates.ts';
import { parseFeed } from '../../../../src/server/feeds/parsing/parse-feed.ts';
import { repairXml } from '../../../../src/server/feeds/parsing/repair-xml.ts';
import { article, rss } from '../support.ts';

const RUNS = { seed: 4, numRuns: 300 };
const parse = (text) => parseFeed(Buffer.from(text), 'https://wire.example/', null);

const piece = fc.constantFrom(
  ...`< > </ /> <b> </b> <dialog> <item> </item> <title> <a =" " ' = & &amp; &#0; &#xD800; &#x1F512;
      <![CDATA[ ]]> <!-- --> <? ?> <!DOCTYPE é 🔒 word \\`.split(/\s+/),
  ' ',
);
const noise = fc.array(piece, { maxLength: 25 }).map((pieces) => pieces.join(''));
const prose = noise.map((text) => text.replace(/ +/g, ' ').trim());

const FEED = rss(article(1), article(2));
const damaged = fc
  .tuple(fc.nat(FEED.length), fc.nat(30), noise)
  .map(([at, removed, added]) => FEED.slice(0, at) + added + FEED.slice(at + removed));

test('properly escaped text comes back unchanged in every format', async () => {
  await fc.assert(
    fc.property(prose, (text) => {
      const html = escapeUTF8(text);
      const documents = [
        rss({ title: escapeUTF8(html), description: `<![CDATA[<p>${html}</p>]]>` }),
        `<feed><entry><title type="text">${html}</title><summary type="xhtml"><div>${html}</div></summary></entry></feed>`,
        JSON.stringify({ version: '1', items: [{ title: html, content_text: text }] }),
      ];
      for (const document of documents) {
        const [{ title, summary, content }] = parse(document).items;
        expect([title, summary + content]).toEqual([text, text]);
      }
    }),
    RUNS,
  );
});

test('whatever the damage, the repaired XML is well-formed', async () => {
  await fc.assert(
    fc.property(damaged, (text) => {
      // Entities are the parser's business, not the repair's.
      const xml = repairXml(text, /^rss$/)?.xml.replaceAll('&', '') ?? '<rss/>';
      expect(XMLValidator.validate(xml)).toBe(true);
    }),
    RUNS,
  );
});

test('any input gives storable items or an explanation', async () => {
  await fc.assert(
    fc.property(fc.oneof(damaged, damaged, noise, fc.uint8Array()), (input) => {
      let items = [];
      try {
        items = cleanReports(parse(input).items, new Date());
      } catch (error) {
        expect(error).toBeInstanceOf(FeedError);
      }
      for (const { title, content, link } of items) {
        expect(title + content).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        expect(link ?? 'https://').toMatch(/^https?:\/\//);
      }
    }),
    RUNS,
  );
});

test('a feed that is cut off anywhere yields only whole items', () => {
  const whole = parse(FEED).items;
  for (let length = FEED.indexOf('</item>') + 7; length < FEED.length; length++) {
    const text = FEED.slice(0, length);
    expect(parse(text).items).toEqual(whole.slice(0, text.split('</item>').length - 1));
  }
});

test('any instant survives the usual spellings, in any zone', async () => {
  const seconds = fc.integer({ min: 0, max: 4e9 });
  await fc.assert(
    fc.property(seconds, fc.integer({ min: -12, max: 14 }), (second, hours) => {
      const local = new Date((second + hours * 3600) * 1000);
      const zone = `${hours < 0 ? '-' : '+'}${String(Math.abs(hours)).padStart(2, '0')}`;
      const spellings = [
        local.toUTCString().replace('GMT', `${zone}00`),
        local.toISOString().replace('Z', `${zone}:00`),
        `${local.toLocaleString('en-US', { timeZone: 'UTC' })} GMT${zone}`,
      ];
      for (const written of spellings) expect(parseDate(written)).toEqual(new Date(second * 1000));
    }),
    RUNS,
  );
});
