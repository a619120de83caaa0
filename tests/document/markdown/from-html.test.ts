import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { htmlToMarkdown } from '../../../src/document/markdown/from-html.ts';
import { markdownToText } from '../../../src/document/markdown/render.ts';
import { mixOf, SEEDED } from '../../support/prose.ts';

const docs = (html: string) =>
  `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">${html}</b>`;
const span = (text: string, style = '') =>
  `<span style="font-weight:400;white-space:pre-wrap;${style}">${text}</span>`;
const mono = (text: string) => span(text, "font-family:'Courier New',monospace");
const wordItem = (level: number, marker: string, text: string) =>
  `<p class=MsoListParagraph style='text-indent:-.25in;\nmso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp;</span></span><![endif]>${text}<o:p></o:p></p>`;

const notion = (html: string) => `${html}<!-- notionvc: 1 -->`;
const excel = (rows: string) =>
  `<meta name=ProgId content=Excel.Sheet><style>td{font-family:"MS Gothic",monospace}</style><table>${rows}</table>`;

const CASES = {
  'Google Docs': [
    [
      'emphasis in styles',
      docs(`<p>${span('a ')}${span('b ', 'font-weight:700')}${span('c', 'font-style:italic')}</p>`),
      'a **b** *c*',
    ],
    [
      'a bold bullet before normal text',
      docs(`<ul><li style="font-weight:700"><p>${span('a')}</p></li></ul>`),
      '- a',
    ],
    [
      'lists nested beside their items',
      docs('<ul><li>a</li><ol><li>b</li></ol><li>c</li></ul>'),
      '- a\n  1. b\n- c',
    ],
    ['a list that starts indented', docs('<ul><ul><li>a</li><li>b</li></ul></ul>'), '- a\n- b'],
    [
      'monospaced paragraphs',
      docs(`<p>${mono('if (a)')}</p><br><p>${mono('  b()')}</p>`),
      '```\nif (a)\n\n  b()\n```',
    ],
    ['a monospaced word', docs(`<p>${span('Run ')}${mono('id')}${span('.')}</p>`), 'Run `id`.'],
    [
      'indented markup',
      docs(`<p>\n\t${span('\n\t\tun\n\t')}\n\t${span('\n\t\tsafe\n\t')}\n</p>`),
      'unsafe',
    ],
    ['a numbered heading', docs('<ol start="2"><li><h2>Patch</h2></li></ol>'), '## 2. Patch'],
    [
      'a checklist',
      docs('<ul><li aria-checked="true"><img src="data:," alt="checked"><p>a</p></li></ul>'),
      '- ☑ a',
    ],
    [
      'a redirected link',
      '<a href="https://www.google.com/url?q=https://a.example/&amp;sa=D">a</a>',
      '[a](https://a.example/)',
    ],
  ],
  Notion: [
    [
      'a callout with an icon and a list',
      notion(
        '<p>&lt;aside&gt;\n&lt;img src="/icons/a.svg" /&gt; Update <em>today</em>:</p><ul><li>Gate\n&lt;/aside&gt;</li></ul>',
      ),
      'Update *today*:\n\n- Gate',
    ],
    [
      'a callout of one line',
      notion('<p>&lt;aside&gt;\n⚠ Hot</p>\n<p>&lt;/aside&gt;</p>'),
      '⚠ Hot',
    ],
    [
      'a callout whose icon has a line of its own, without Notion’s mark',
      '<p>&lt;aside&gt;\n⚠️</p>\n<p>Hot</p>\n<p>&lt;/aside&gt;</p>',
      '⚠️ Hot',
    ],
    [
      'an icon whose address became a link',
      notion(
        '<p>&lt;aside&gt; &lt;img src="<a href="https://a.example/i.svg">i</a>" /&gt; Hot &lt;/aside&gt;</p>',
      ),
      'Hot',
    ],
    [
      'words about the tag',
      notion('<p>An <b>&lt;aside&gt;</b> or <code>&lt;/aside&gt;</code></p>'),
      'An **\\<aside>** or `</aside>`',
    ],
    ['to-dos', notion('<ul><li>[x]  a</li><li>\n<p>[ ]  b</p></li></ul>'), '- ☑ a\n- ☐ b'],
  ],
  'task lists': [
    [
      'boxes, also under an item without one',
      '<ul><li><input type="checkbox" checked> a</li><li><p><input type=checkbox> <code>b</code></p></li><li>c<ul><li><label><input type="checkbox" checked=""></label>d</li></ul></li></ul>',
      '- ☑ a\n- ☐ `b`\n- c\n  - ☑ d',
    ],
    [
      'attributes and classes',
      '<ul><li data-checked="true">a</li><li data-list="unchecked">b</li><li><div class="checkbox checkbox-on"></div>c</li></ul>',
      '- ☑ a\n- ☐ b\n- ☑ c',
    ],
    ...Object.entries({
      'a handle before the box':
        '<ul><li><span><svg></svg></span><input type=checkbox checked>a<li><input type=checkbox>b',
      'a box and an attribute':
        '<ul><li data-checked=true><input type=checkbox checked><div><p>a</div><li data-checked=false>b',
      'Quill 1': '<ul data-checked=true><li>a</ul><ul data-checked=false><li>b</ul>',
      'Quill 2': '<ol><li data-list=checked>a<li data-list=unchecked>b',
      Confluence: '<ul><li data-inline-task-id=1 class=checked>a<li data-inline-task-id=2>b',
      Evernote: '<ul><li style="--en-checked:true">a<li style="--en-checked:false">b',
      'Dropbox Paper': '<ul class=listtype-taskdone><li>a</ul><ul class=listtype-task><li>b</ul>',
    }).map(([name, html]) => [name, html, '- ☑ a\n- ☐ b']),
    [
      'tasks outside a list',
      '<div data-task-state=DONE>a</div><p data-tag=to-do>b</p><p>c <input type=checkbox checked></p><p>d</p>',
      '☑ a\n\n☐ b\n\nc ☑\n\nd',
    ],
    [
      'boxes in a table',
      '<table><tr><th>Id<th>Fixed<tr><td>1<td><input type=checkbox checked></table>',
      '| Id | Fixed |\n| --- | --- |\n| 1 | ☑ |',
    ],
    [
      'what is no task',
      '<ul><li class="checkbox-row checked">a<input type=checkbox class=margin-toggle></ul>',
      '- a',
    ],
  ],
  Excel: [
    [
      'a font that counts as monospaced, and cells of several lines',
      excel('<tr><td>Id</td><td>Fix</td></tr><tr><td>1</td><td>a<br>\n b<br><br>c</td></tr>'),
      '| Id | Fix |\n| --- | --- |\n| 1 | a b c |',
    ],
    [
      'merged cells, and the hidden row that follows them',
      excel(
        "<tr><td>Id</td><td>Fix</td></tr><tr><td colspan=2>None</td></tr><tr style='display:none'><td></td><td></td></tr>",
      ),
      '| Id | Fix |\n| --- | --- |\n| None | None |',
    ],
    [
      'a text that runs on over its neighbour, and one that its neighbour cuts off',
      excel(
        "<tr><td colspan=2 style='mso-ignore:colspan'>Title<tr><td>Gate<span style='display:none'>way</span><td>1",
      ),
      '| Title |  |\n| --- | --- |\n| Gateway | 1 |',
    ],
    ...Object.entries({
      'an East Asian font, without Excel’s mark': 'td{font-family:宋体,monospace}',
      'LibreOffice Calc': 'body,div,table,thead,td{font-family:"Liberation Mono"}',
    }).map(([name, css]) => [
      name,
      `<style>${css}</style><table><tr><td>Id<td>Fix<tr><td>1<td>a<br>b</table>`,
      '| Id | Fix |\n| --- | --- |\n| 1 | a b |',
    ]),
  ],
  Word: [
    [
      'highlighted code, with an address that Word made a link',
      '<div style="font-family:Consolas"><p><b>if</b> a:<p>&nbsp; get <a href="https://a.example/">https://a.example</a></div>',
      '```\nif a:\n  get https://a.example\n```',
    ],
    ['a single line of bold code', '<p><b><code>a</code></b><p>b', '**`a`**\n\nb'],
    [
      'code that begins indented, in small steps',
      '<div style="font-family:Consolas"><p style="margin-left:.5in">a<p style="margin-left:.25in">b<p>c</div>',
      '```\n\t\ta\n\tb\nc\n```',
    ],
    [
      'code from a web page, a <pre> for each line',
      '<pre>a<o:p></o:p></pre><pre><o:p>&nbsp;</o:p></pre><pre>  b</pre>',
      '```\na\n\n  b\n```',
    ],
    [
      'a cell of two paragraphs',
      '<table><tr><td>Id<td>Fix<tr><td>1<td><p>a<p>b</table>',
      '| Id | Fix |\n| --- | --- |\n| 1 | a b |',
    ],
    [
      'code whose paragraphs are indented',
      [
        'margin-left:.5in',
        'margin-left:36.0pt;text-indent:36.0pt',
        'margin:0 0 0 3.81cm',
        'margin-left:.5in',
      ]
        .map(
          (style, line) =>
            `<p style='${style}'><span style='font-family:Consolas'>l${line}</span></p>`,
        )
        .join(''),
      '```\nl0\n\tl1\n\t\tl2\nl3\n```',
    ],
    [
      'code that is indented with spaces and tabs',
      [
        'if (a)',
        "<span style='mso-spacerun:yes'>  \n </span>b()",
        "<span style='mso-tab-count:2'>    </span>c()",
      ]
        .map(
          (line) =>
            `<p class=MsoNormal><span style='font-family:Consolas'>${line}<o:p></o:p></span></p>`,
        )
        .join('\n'),
      '```\nif (a)\n    b()\n\t\tc()\n```',
    ],
    ['two spaces after a sentence', "<p>a.<span style='mso-spacerun:yes'>  </span>b</p>", 'a. b'],
    [
      'lists made of paragraphs',
      wordItem(1, '1.', 'a') + wordItem(2, 'o', 'b') + wordItem(1, '2.', 'c'),
      '1. a\n   - b\n2. c',
    ],
    [
      'a list that goes on after a paragraph',
      `${wordItem(1, '1)', 'a')}<p>b</p>${wordItem(1, '2)', 'c')}`,
      '1. a\n\nb\n\n2. c',
    ],
    [
      'styles in classes',
      '<style><!-- /* Styles */ span.Loud {font-weight:bold;} --></style><p class=MsoTitle>T</p><p><span class=Loud>a</span> b</p>',
      '# T\n\n**a** b',
    ],
    [
      'a weight that is only for other scripts',
      `<span style='mso-bidi-font-weight:bold'>a</span> <b style='mso-bidi-font-weight:normal'>b</b>`,
      'a **b**',
    ],
    [
      'wrapped source and empty paragraphs',
      '<p>a\r\nb</p><p><o:p>&nbsp;</o:p></p><p>c</p>',
      'a b\n\nc',
    ],
    [
      'the web version',
      '<p role="heading" aria-level="2">T</p><div><ul><li data-aria-level="1">a</li></ul></div><div><ul><li data-aria-level="2">b</li></ul></div>',
      '## T\n\n- a\n  - b',
    ],
    ['a picture on disk', '<img src="file:///C:/clip.png" alt="Chart">', '[Image: Chart]'],
  ],
  'web pages': [
    [
      'what is not seen',
      '<style>p{}</style><script>x()</script><p hidden>h</p><p style="display:none">n</p><p>a<img src="https://t.example/p" width="1"></p>',
      'a',
    ],
    ['a heading with its computed weight', '<h2 style="font-weight:700">T</h2>', '## T'],
    ['a page set in a monospaced font', '<p style="font-family:monospace;orphans:2">a</p>', 'a'],
    [
      'code and quotes',
      '<blockquote><p>a</p><pre><code class="language-sh">ls *\n  `x`</code></pre></blockquote>',
      '> a\n>\n> ```sh\n> ls *\n>   `x`\n> ```',
    ],
    [
      'a code editor',
      '<div style="font-family:Menlo;white-space:pre"><div><i>a</i></div><br><div>  b</div></div>',
      '```\na\n\n  b\n```',
    ],
    ['unsafe and in-page links', '<a href="javascript:x()">a</a> <a href="#top">b</a>', 'a b'],
    [
      'a table with a header',
      '<table><tr><th>Id</th><th>Fix</th></tr><tr><td>1</td><td><b>now</b></td></tr></table>',
      '| Id | Fix |\n| --- | --- |\n| 1 | **now** |',
    ],
    [
      'a cell with two lines of code',
      '<table><tr><th>Id<th>Files<tr><td>1<td><code>a</code><br><code>b</code></table>',
      '| Id | Files |\n| --- | --- |\n| 1 | `a` `b` |',
    ],
    [
      'a table from a spreadsheet',
      '<table><tr><td>Id</td><td>Fix</td></tr><tr><td>1</td><td>a|b</td></tr></table>',
      '| Id | Fix |\n| --- | --- |\n| 1 | a\\|b |',
    ],
    [
      'a table with headings at its side',
      '<table><tr><th>Id</th><td>1</td></tr><tr><th>Fix</th><td>2</td></tr></table>',
      '|  |  |\n| --- | --- |\n| Id | 1 |\n| Fix | 2 |',
    ],
    [
      'lines that only a style ends',
      '<div><span>a</span><span style="display: block"></span>b<span style="display:flex">c</span></div>',
      'a\nb\n\nc',
    ],
    [
      'lines and words that only a layout parts',
      '<div style="display:flex;flex-direction:column"> <b>a</b> <span style="display:inline-flex"><span>b</span><span>c</span></span></div>d<span class="c-mrkdwn__br"></span>e',
      '**a**\nb c\n\nd\ne',
    ],
    [
      'a table with merged cells and a list',
      '<table><tr><th>Product</th><th>Has</th><th>Fix</th></tr><tr><td rowspan=2>Gate</td><td>9</td><td>9.1</td></tr><tr><td><ul><li>7<li>8</ul></td><td>8.2</td></tr><tr><td>Wall</td><td colspan=2>Not affected</td></tr></table>',
      '| Product | Has | Fix |\n| --- | --- | --- |\n| Gate | 9 | 9.1 |\n| Gate | 7; 8 | 8.2 |\n| Wall | Not affected | Not affected |',
    ],
    [
      'a table whose merged cells would make it vast',
      '<table><tr><th colspan=999>a</th></tr><tr><td colspan=998>b</td><td>c</td></tr></table>',
      'a\n\nb | c',
    ],
    [
      'a table without one',
      '<table><tr><td>a</td><td>b</td></tr><tr><td><h2>c</h2></td></tr></table>',
      'a | b\n\n## c',
    ],
    [
      'images and embeds',
      '<img src="https://a.example/i.png" alt="i"><iframe src="https://a.example/v"></iframe>',
      '![i](https://a.example/i.png)\n\n[Embedded page](https://a.example/v)',
    ],
    ['powers', '2<sup>32</sup> on the 1<sup>st</sup>', '2³² on the 1st'],
    ['text that looks like markup', '<p>1. &lt;script&gt; *a*</p>', '1\\. \\<script> \\*a\\*'],
  ],
};

describe.each(Object.entries(CASES))('from %s', (_, cases) => {
  test.each(cases)('%s', (_, html, markdown) => expect(htmlToMarkdown(html)).toBe(markdown));
});

test('resolves relative links against the page', () => {
  expect(htmlToMarkdown('<a href="../b">a</a>', { baseUrl: 'https://a.example/p/q/' })).toBe(
    '[a](https://a.example/p/b)',
  );
});

test.each(['<div>', '<blockquote>', '<ul><li>', '<table><tr><td>', '<b>'])(
  'keeps the words under 5,000 of %s',
  (tags) => {
    expect(markdownToText(htmlToMarkdown(`${tags.repeat(5000)}deep`))).toBe('deep');
  },
);

test('loses no word of any tag soup', async () => {
  const names = 'p b i a ul ol li h2 blockquote pre code table tr td th div'.split(' ');
  const tags = names.flatMap((name) => [`<${name} href="https://a.example">`, `</${name}>`]);

  await fc.assert(
    fc.property(mixOf([...tags, '<br>', '<hr>', ...Array(12).fill('@')], 40), (soup) => {
      let count = 0;
      const html = soup.replaceAll('@', () => `w${count++}x`);
      const kept = new Set(markdownToText(htmlToMarkdown(html)).match(/w\d+x/g));
      expect(kept.size).toBe(count);
    }),
    SEEDED,
  );
});
