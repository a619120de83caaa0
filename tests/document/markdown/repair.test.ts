import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../../src/document/markdown/render.ts';
import { repairMarkdown } from '../../../src/document/markdown/repair.ts';
import { hostileMarkdown, mixOf, SECURITY_PROSE, SEEDED } from '../../support/prose.ts';

const JUNK = [
  '<span style="color:red">',
  '</span>',
  '<o:p>',
  '</o:p>',
  '<p class=MsoNormal>',
  '</p>',
  '<b>',
  '</b>',
  '<br>',
  '<a href="/x">',
  '</a>',
  '<!--StartFragment-->',
  '&amp;',
  'amp;',
  'lt;',
  '#96;',
  '&nbsp;',
  '\u0007',
  '\u200b',
  '\r\n',
  '\n\n\n',
  '\ue000',
  '0\ue001',
  '`',
  '    ',
];
const damaged = fc
  .array(fc.oneof(mixOf(JUNK), hostileMarkdown), { maxLength: 4 })
  .map((pieces) => pieces.join(''));
const codeOf = (markdown: string) => renderMarkdown(markdown).match(/<code>[^<]*<\/code>/g);

test.each([
  [
    '<meta charset="utf-8"><b style="font-weight:normal" id="docs-internal-guid-1"><p dir="ltr"><span style="x:y">a</span></p>\n     <p>b</p></b>',
    'a\n\nb',
  ],
  ['<!--StartFragment-->a<o:p></o:p><!--[if gte mso 9]><xml>x</xml><![endif]-->', 'a'],
  ['<style>p { margin: 0 }</style>a <strong>b </strong>c<br>d', 'a **b** c\nd'],
  [
    '<h2>T</h2><ul><li><a href="https://a.example" class="x">a</a></li><li>b</li></ul>',
    '## T\n\n- [a](https://a.example)\n- b',
  ],
  ['\\<span style="color:red">a\\</span>', 'a'],
  [
    'R&amp;amp;D &amp;amp;amp; it&amp;#39;s&amp;nbsp;here&nbsp;now \\&quot;',
    'R&D & it\'s here now "',
  ],
  ['&amp;lt;b&amp;gt;', '&lt;b&gt;'],
  ['\ufeffa\u0007b\u200b\r\nc', 'ab\nc'],
  ['\n\na\n\n \n\n\nb\n\n\n', 'a\n\nb'],
])('repairs %j', (broken, repaired) => expect(repairMarkdown(broken)).toBe(repaired));

test.each([
  SECURITY_PROSE.join(' '),
  'The kit adds \\<div class="login">a form\\</div>.',
  '<script>alert(1)</script> <img src=x onerror=y> <a href="javascript:x">z</a> <div onclick="x" class="y">z</div>',
  'The <div> tag, the \\<b>quoted\\</b> one, <user@host> and List<T>.',
  'AT&amp;T, 👩‍💻 and ?a=1&amp;b;\n',
  '`<span style="a">&amp;amp;</span>`\n\n```\n<o:p>\u0007\n\n\n\n&nbsp;\r\n```\n\n    <br>\n\n\n    &amp;lt;',
])('leaves %j alone', (text) => expect(repairMarkdown(text)).toBe(text));

test('repairs around code', () => {
  expect(repairMarkdown('<o:p>a</o:p> `<o:p>`\n\n\n\n```\n\n\n<br>\n```\n\n\nb&nbsp;c')).toBe(
    'a `<o:p>`\n\n```\n\n\n<br>\n```\n\nb c',
  );
});

test('never touches code, and changes nothing the second time', async () => {
  await fc.assert(
    fc.property(damaged, (text) => {
      const repaired = repairMarkdown(text);
      expect(codeOf(repaired)).toEqual(codeOf(text));
      expect(repairMarkdown(repaired)).toBe(repaired);
    }),
    SEEDED,
  );
});

test('gives no more than twice the text, however often a piece is repeated', async () => {
  const piece = fc.oneof(fc.constantFrom(...JUNK, '<pre ', '<li>', '<h3>', '<td></td>'), damaged);

  await fc.assert(
    fc.property(piece, piece, fc.integer({ min: 20, max: 100 }), (opening, closing, times) => {
      const text = opening.repeat(times) + closing.repeat(times);
      expect(repairMarkdown(text).length).toBeLessThanOrEqual(2 * text.length);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('peels only a few layers off markup that is nested on purpose', () => {
  const nested = (layers: number) => `${'<o:'.repeat(layers)}${'p>'.repeat(layers)}`;

  expect(repairMarkdown(nested(3))).toBe('');
  expect(repairMarkdown(nested(1000))).toBe(nested(990));
});
