import { caniemail } from 'caniemail';
import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { type IssueBlock, newBlock } from '../../src/document/blocks/block.ts';
import { issueEmail } from '../../src/document/email/issue-email.ts';
import { DEFAULT_SITE } from '../../src/document/site.ts';
import { issueHtml } from '../../src/document/to-html.ts';
import { anyBlocks } from '../support/blocks.ts';

const picture = (size: string) => `/media/${'a'.repeat(32)}-${size}.png`;
const CHART = picture('2400x1200');
const AD = 'https://vault.example/?utm_source=watch&ref=a%20b';

const site = {
  ...DEFAULT_SITE,
  url: 'https://site.example',
  accent: '#0b6b6b',
  logo: picture('192x192'),
};

function emailOf(blocks: IssueBlock[], fields = {}) {
  const issue = {
    ...{
      title: 'A loud week',
      summary: 'Much\nhappened.',
      author: 'Ed',
      slug: 'a-loud-week-at-the-edge',
    },
    ...{ issueNumber: 12, readTime: 4, publicationDate: '2025-06-09', topics: [], corrections: [] },
  };
  return issueEmail({
    issue: { ...issue, blocks, ...fields },
    site,
    knownExploited: ['CVE-2024-3400'],
  });
}

const text = (markdown: string) => newBlock('text', { markdown });
const all = (html: string, selector: string) => [
  ...parseHTML(html).document.querySelectorAll(selector),
];
const wordsOf = (html: string) => all(html, 'body')[0].textContent;

const story = (fields = {}) =>
  newBlock('story', {
    ...{ title: 'Gate falls', description: 'Patch CVE-2024-3400.', note: 'Do it today.' },
    ...{ source: 'Wire', sourceUrl: 'https://wire.example/a', publishedDate: '2025-06-02' },
    severity: 'high',
    ...fields,
  });
const sponsor = newBlock('sponsor', {
  ...{ name: 'Vault', url: AD, markdown: 'We restore.' },
  ...{ headline: 'Sleep again', button: 'Book a drill', logo: picture('600x100') },
});
const kevRow = {
  ...{
    cveId: 'CVE-2024-3400',
    vendor: 'Acme',
    product: 'Gateway',
    name: 'Acme Gateway Injection Vulnerability',
  },
  ...{ addedOn: '2025-06-03', dueOn: '2025-06-24', ransomware: false },
};
const kev = newBlock('kev', { from: '2025-06-02', to: '2025-06-08', rows: [kevRow] });

const EVERYTHING = [
  text(
    `~~Old~~ \`code\`[^1]\n\n![Chart](${CHART} "Up")\n\n> Said\n\n- a\n\n1. b\n\n---\n\n\`\`\`\nrule x\n\`\`\`\n\n| a | b |\n|-|-:|\n| 1 | 2 |\n\n## More\n\n[^1]: Note.`,
  ),
  newBlock('heading', { title: 'News' }),
  story({ severity: 'medium' }),
  newBlock('brief', { markdown: 'Short.' }),
  sponsor,
  kev,
];

describe('the designed e-mail', () => {
  /** What some of the mail programs lack, and what their readers get then. */
  const MAY_BE_MISSING = {
    'border-radius': 'square corners',
    '@media': 'the light colours',
    '<style> element': 'the same',
    'color-scheme meta tag': 'the program’s own dark mode',
    'display:none': 'the preview text above the masthead, in Gmail’s mobile web page',
    'background-image': 'the white `background-color`',
    'white-space': 'a mark that may wrap',
  };

  test('uses nothing that Outlook, Gmail or Apple Mail need and lack', () => {
    const { document } = emailOf(EVERYTHING, {
      corrections: [{ date: '2025-06-10', note: 'Oops' }],
    });
    const { issues } = caniemail({
      html: document,
      clients: ['outlook.windows', 'gmail.*', 'apple-mail.*'],
    });
    const lacking = new Set([...issues.errors.values()].flat().map(({ title }) => title));

    expect([...lacking].sort()).toEqual(Object.keys(MAY_BE_MISSING).sort());
    // The data calls these partial: in Outlook they work on a table's cells only.
    expect(all(document, ':is(div, p)[style*=padding], :is(div, p)[style*=border]')).toEqual([]);
    expect(all(document, 'style')[0].textContent.length).toBeLessThan(16_000);
  });

  test('stays under 80 KB with twelve stories and 40 briefs', () => {
    const sentence =
      'Attackers took the keys from a gateway that nobody had patched since the spring. ';
    const link = (at: number) =>
      `https://www.outlet.example/news/security/attackers-take-the-keys-from-a-gateway-${at}/`;
    const otherOutlets = [1, 2, 3].map((at) => ({ name: 'The Daily Outlet', url: link(at) }));
    const description = `${sentence.repeat(4)}CVE-2024-3400.\n\n${sentence.repeat(4)}`;
    const sections = [1, 2, 3, 4].flatMap((section) => [
      newBlock('heading', { title: `Section ${section}` }),
      ...[1, 2, 3].map((at) =>
        story({
          title: sentence,
          description,
          note: sentence.repeat(2),
          sourceUrl: link(at),
          otherOutlets,
        }),
      ),
      ...Array.from({ length: 10 }, (_, at) =>
        newBlock('brief', { markdown: `**Acme** [says so](${link(at)}). ${sentence.repeat(2)}` }),
      ),
    ]);

    expect(Buffer.byteLength(emailOf([...sections, sponsor]).document)).toBeLessThan(80_000);
  });

  test('has a subject and a preview text, which default to title and summary', () => {
    expect(emailOf([story()])).toMatchObject({ subject: 'A loud week', preview: 'Much happened.' });

    const own = emailOf([story()], { emailSubject: ' Open\r\nme ', emailPreview: '<b>Now</b>' });
    expect(own).toMatchObject({ subject: 'Open me', title: 'A loud week' });
    expect(wordsOf(own.document).trim()).toMatch(/^<b>Now<\/b>/);
  });

  test('gives a picture a width that fits where it stands', () => {
    const markdown = `![a](${CHART})\n\n> ![b](${CHART})\n\n![c](${picture('40x30')})`;
    const { document, html } = emailOf([text(markdown)]);
    const widths = all(document, 'img:not([alt=""])').map((img) => img.getAttribute('width'));

    expect(widths).toEqual(['560', '541', '40']);
    expect(html).toContain('width="560" height="280"');
  });

  test('turns a table that no phone could hold into a list', () => {
    const row = (cell: string) => `|${`${cell}|`.repeat(7)}\n`;
    const { document } = emailOf([text(row('Product') + row('-') + row('Gateway'))]);

    expect(all(document, 'th')).toEqual([]);
    expect(wordsOf(document)).toContain('Product: Gateway');
  });

  test('keeps text as text, and every address absolute and harmless', async () => {
    const property = fc.property(anyBlocks, (blocks) => {
      const { document } = emailOf(blocks, { title: '<script>', author: '"><i' });
      const addresses = all(document, '[href], [src]').map(
        (element) => element.getAttribute('href') ?? element.getAttribute('src'),
      );

      expect(all(document, 'script, i, b, link')).toEqual([]);
      expect(addresses.filter((address) => !address.startsWith('https://'))).toEqual([]);
      expect(all(document, 'img:not([src^="https://site.example/"])')).toEqual([]);
    });
    await fc.assert(property, { seed: 23, numRuns: 40 });
  });
});

test('a sponsor has its headline, logo and button, and its address as it was given', () => {
  const { document, html } = emailOf([sponsor]);
  const feed = issueHtml({ title: '', blocks: [sponsor], corrections: [] });

  for (const form of [document, html, feed]) {
    const links = all(form, 'a[rel~=sponsored]').map((a) => [
      a.textContent,
      a.getAttribute('href'),
    ]);
    expect(links).toEqual([
      ['Vault', AD],
      [expect.stringContaining('Book a drill'), AD],
    ]);
    expect(form).toContain('Sleep again');
  }
  expect(all(document, 'img[src$="600x100.png"][width="200"]')).toHaveLength(1);
});

test('the copy for Substack reads like a newsletter', () => {
  const { text, html } = emailOf([story(), sponsor, kev]);

  expect(text.split('\n\n').slice(0, 5)).toEqual([
    '1. Gate falls',
    'High · Security',
    'Patch CVE-2024-3400.',
    '> Editor’s comment: Do it today.',
    'Source: Wire (https://wire.example/a) · Jun 2, 2025',
  ]);
  expect(all(html, 'blockquote')).toHaveLength(1);
  expect(all(html, 'li').map((item) => item.textContent)).toEqual([
    'Acme Gateway: Injection. CVE-2024-3400 · Due Jun\u00a024,\u00a02025',
  ]);
});
