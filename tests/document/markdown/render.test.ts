import * as fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/document/markdown/parse.ts';
import {
  escapeMarkdown,
  linksOf,
  markdownToText,
  renderMarkdown,
} from '../../../src/document/markdown/render.ts';
import {
  hostileLine,
  hostileMarkdown,
  SECURITY_PROSE,
  SEEDED,
  YARA_RULE,
} from '../../support/prose.ts';

const elementsOf = (html: string) => DomUtils.findAll(() => true, parseDocument(html).children);
const shownText = (markdown: string) =>
  DomUtils.textContent(parseDocument(renderMarkdown(markdown))).trim();

describe('renderMarkdown', () => {
  test.each(SECURITY_PROSE.filter((text) => !/`|_tmp_/.test(text)))(
    'shows %s as it was typed',
    (text) => {
      const markdown = `See ${text} and ${text} here`;
      expect(shownText(markdown)).toBe(markdown);
      expect(elementsOf(renderMarkdown(markdown)).map(({ name }) => name)).toEqual(['p']);
    },
  );

  test('keeps ordinary emphasis, line breaks and code', () => {
    expect(renderMarkdown('__a__ **b** *c* _d_\n`<e>`')).toBe(
      '<p><strong>a</strong> <strong>b</strong> <em>c</em> <em>d</em><br /><code>&lt;e&gt;</code></p>\n',
    );
    expect(shownText(`\`\`\`yara\n${YARA_RULE}\n\`\`\``)).toBe(YARA_RULE);
  });

  test('links full addresses, but no bare or defanged host', () => {
    const text =
      'a.example www.b.example me@c.example hxxps://d.example https://e.example[.]com https://f.example/x.';
    expect(linksOf(parseMarkdown(text))).toEqual(['https://f.example/x']);
    expect(renderMarkdown('https://f.example/x')).toContain('rel="noopener noreferrer"');
    expect(renderMarkdown('[C2](https://evil[.]com)')).toBe('<p>C2 (https://evil[.]com)</p>\n');
  });

  test.each([
    'javascript:alert(1)',
    'JaVa&#83;cript:x',
    'data:text/html,x',
    'file:///etc',
    '/\\evil.example',
  ])('keeps only the label of a link to %s', (href) =>
    expect(renderMarkdown(`[label](${href})`)).toBe('<p>label</p>\n'),
  );

  test.each(['`ID`', '[ID](https://a.example)', '[**`ID`**](https://a.example)'])(
    'marks an exploited id that is written as %s',
    (form) => {
      const id = 'CVE-2024-3400';

      expect(renderMarkdown(form.replace('ID', id), { knownExploited: [id] })).toMatch(
        /<\/(code|a)> <span class="exploited-mark">Known exploited<\/span><\/p>/,
      );
    },
  );

  test('links CVE ids outside links, and marks the first of an exploited one', () => {
    const html = renderMarkdown(
      'cve-2024-3400, CVE-2024-3400, `CVE-2020-1111`, [CVE-2020-2222](https://a.example)',
      {
        knownExploited: ['CVE-2024-3400'],
      },
    );
    const hrefs = elementsOf(html).flatMap(({ attribs }) => attribs.href ?? []);
    expect(hrefs).toEqual([
      '/cve/CVE-2024-3400',
      '/cve/CVE-2024-3400',
      '/cve/CVE-2020-1111',
      'https://a.example',
    ]);
    expect(html.match(/Known exploited/g)).toHaveLength(1);
  });

  test.each([
    ['A flaw (ID) is used', 'A flaw (ID [known exploited]) is used'],
    ['A flaw (see **ID** too)', 'A flaw (see ID [known exploited] too)'],
    ['A flaw (old) in ID', 'A flaw (old) in ID (known exploited)'],
    ['Sad :(\n\nID', 'Sad :(\nID (known exploited)'],
  ])('off the site, never nests round brackets in %j', (markdown, words) => {
    const id = 'CVE-2024-3400';
    const options = { knownExploited: [id], baseUrl: 'https://site.example' };
    const html = renderMarkdown(markdown.replace('ID', id), options);

    expect(html.replace(/<[^>]+>/g, '').trim()).toBe(words.replace('ID', id));
  });

  test("aligns a table's columns", () => {
    const cells = elementsOf(renderMarkdown('| a | b | c |\n|-|:-:|-:|\n| 1 | 2 | 3 |'));

    expect(cells.flatMap(({ attribs }) => attribs.align ?? [])).toEqual([
      'center',
      'right',
      'center',
      'right',
    ]);
  });

  test('degrades what the sanitiser excludes', () => {
    expect(renderMarkdown('![Kill chain](https://a.example/k.png)')).toMatch(
      /<a href="https:\/\/a.example\/k.png"[^>]*>Image: Kill chain<\/a>/,
    );
    expect(
      renderMarkdown('| Product | Fix | Note |\n|-|-|-|\n| Gate | 1.2 | |', { target: 'basic' }),
    ).toMatch(/Note[\s\S]*Product: Gate · Fix: 1.2/);
    expect(renderMarkdown('7. seven\n8. eight')).toBe('<p>7. seven</p>\n<p>8. eight</p>\n');
    expect(renderMarkdown('~~old~~', { baseUrl: 'https://site.example' })).toBe(
      '<p>[struck out: old]</p>\n',
    );
  });

  test('moves headings under the one that the text belongs to', () => {
    expect(renderMarkdown('# a\n#### b', { underHeading: 2 })).toBe('<h3>a</h3>\n<h4>b</h4>\n');
  });

  test('gives only allowed tags, attributes and addresses, whatever the input', async () => {
    await fc.assert(
      fc.property(hostileMarkdown, (markdown) => {
        for (const { name, attribs } of elementsOf(renderMarkdown(markdown, { target: 'basic' }))) {
          expect(name).toMatch(/^(p|br|strong|em|h[1-6]|ul|ol|li|a|blockquote|code|pre|div|span)$/);
          expect(['href', 'rel', 'class']).toEqual(expect.arrayContaining(Object.keys(attribs)));
          expect(attribs.href ?? '/').toMatch(/^(https?:|mailto:|[/#])/);
        }
      }),
      SEEDED,
    );
  });
});

test('escapeMarkdown gives markdown that shows exactly the text', async () => {
  await fc.assert(
    fc.property(
      fc.array(hostileLine.map((line) => line.trim()).filter(Boolean), {
        minLength: 1,
        maxLength: 3,
      }),
      (lines) => {
        const markdown = escapeMarkdown(lines.join('\n'));
        expect(markdownToText(markdown)).toBe(lines.join('\n'));
        expect(renderMarkdown(markdown)).not.toMatch(/<(?!\/?p>|br )/);
      },
    ),
    SEEDED,
  );
  expect(escapeMarkdown('AT&T said [sic] that 1 < 2 in C:\\Temp.')).toBe(
    'AT&T said [sic] that 1 < 2 in C:\\Temp.',
  );
});
