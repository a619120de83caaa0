import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { quotationOf } from '../../../src/admin/reading/quotation.ts';
import { markdownToText, renderMarkdown } from '../../../src/document/markdown/render.ts';
import { extractArticle } from '../../../src/server/articles/extract.ts';
import { feedArticleOf } from '../../../src/server/articles/feed-article.ts';
import { FILLER } from '../../support/articles.ts';

const URL = 'https://vendor.example/advisories/7';
const SEEDED = { seed: 7, numRuns: 150 };

const textOf = (body: string) => extractArticle(`<html><body>${body}</body></html>`, URL)?.text;
const wrapped = (html: string) => `${'<div class="grid">'.repeat(6)}${html}${'</div>'.repeat(6)}`;
const COOKIES =
  '<p>We use cookies, pixels, beacons, and the like, to count, sort, and greet you.</p>';

it('passes over a long notice about cookies', () => {
  const text = textOf(
    `<div id="consent-box">${COOKIES.repeat(30)}</div><div>${FILLER.repeat(2)}</div>`,
  );

  expect(text).toContain('through the weekend');
  expect(text).not.toContain('cookies');
});

it('finds every part of a page that a builder has wrapped', () => {
  const parts = ['Summary', 'Impact', 'Remedy'].map((name) =>
    wrapped(`<h2>${name}</h2>${FILLER.repeat(2)}`),
  );

  expect(textOf(`<main>${parts.join('')}</main>`)).toMatch(/Summary.*Impact.*Remedy/s);
});

it('finds the short chapters of an agency’s advisory too', () => {
  const field = (html: string) =>
    `<div class="field--type-text-long field--label-hidden">${html}</div>`;
  const summary = field('<p>Hospitals are at risk this month.</p>');

  expect(textOf(`<div>${summary}${field(FILLER.repeat(20))}</div>`)).toContain('Hospitals');
});

it('leaves out a site’s interruptions and icons, and keeps a table with a bold first row', () => {
  const { markdown } = feedArticleOf(
    `<p>It is fixed. <i>\uf099</i></p><p>Advertisement. Scroll on.</p><p><b>Related</b>: <a href="/b">More</a></p>
    <table><tr><td><b>Product</b></td><td><b>Fix</b></td></tr><tr><td>Gate</td><td><p>1.2</p><p>2.4</p></td></tr></table>`,
    URL,
  );

  expect(markdown).toBe(
    'It is fixed.\n\n| **Product** | **Fix** |\n| --- | --- |\n| Gate | 1.2 2.4 |',
  );
});

it.each([
  `<noscript>${FILLER.repeat(4)}</noscript>`,
  `<div style="display: none"><h1>Advisory</h1>${FILLER.repeat(2)}</div>`,
])('finds a text that only a script would show', (body) => {
  expect(textOf(body)).toContain('through the weekend');
});

it.each([
  ['markdown', '## Fix\n\nSee [the notes](https://vendor.example/notes).'],
  ['HTML', '<h2>Fix</h2><p>See <a href="/notes">the notes</a>.</p>'],
  [
    'HTML that was escaped twice',
    '&lt;h2&gt;Fix&lt;/h2&gt;See &lt;a href="/notes"&gt;the notes&lt;/a&gt;.',
  ],
])('reads a feed’s %s', (_, markup) => {
  expect(feedArticleOf(markup, URL)?.markdown).toBe(
    '## Fix\n\nSee [the notes](https://vendor.example/notes).',
  );
});

const PIECES = [
  ...[
    '<p>',
    '</p>',
    '<li>',
    '<table><tr><td>',
    '</table>',
    '<pre>',
    '</a>',
    '<b>',
    'word ',
    '\0',
    '\ud800',
  ],
  ...[
    '<img src="https://cdn.example/a.png" onerror="x()">',
    '<img src="/media/a.png">',
    '<script>x()</script>',
  ],
  ...[
    '<iframe src="https://cdn.example/">',
    '<a href="javascript:x()">',
    '<a href="https://ok.example/">',
  ],
  ...[
    '![a](https://cdn.example/b.png)',
    ' hxxps://evil[.]example/a ',
    ' https://evil[.]example ',
    '&lt;img src=x&gt;',
  ],
];

it('makes of any markup a text that can be stored, in which nothing runs, loads or is refanged', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }), (pieces) => {
      const { markdown } = feedArticleOf(pieces.join(''), URL);

      expect(markdown.isWellFormed() && !markdown.includes('\0')).toBe(true);
      expect(renderMarkdown(markdown)).not.toMatch(
        /<(img|script|iframe)|<a href="(?!https:)|<a href="[^"]*evil/,
      );
    }),
    SEEDED,
  );
});

it('quotes any passage as it was selected', async () => {
  const words = fc.constantFrom(
    '*.exe',
    '# a',
    '[b](/c)',
    '<i>',
    '1.',
    '`x`',
    '> y',
    '__init__',
    'z',
  );

  await fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 8 }), (chosen) => {
      const text = chosen.join(' ');
      expect(markdownToText(quotationOf({ text, source: '*Wire*', url: URL }).markdown)).toBe(
        `${text}\n— *Wire*`,
      );
    }),
    SEEDED,
  );
});
