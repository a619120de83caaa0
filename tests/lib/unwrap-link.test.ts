import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { htmlToMarkdown } from '../../src/document/markdown/from-html.ts';
import { renderMarkdown } from '../../src/document/markdown/render.ts';
import { cleanUrl } from '../../src/lib/clean-url.ts';
import { webUrl } from '../../src/lib/fields.ts';
import { unwrapLink } from '../../src/lib/unwrap-link.ts';

const TARGET = 'https://vendor.example/notes_2/a-b?id=7#fix';
const escaped = encodeURIComponent(TARGET);
const safeLink = (url: string) =>
  `https://nam12.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05%7Cpat%40corp.example%7C1&reserved=0`;

test.each([
  safeLink(TARGET),
  safeLink(`https://www.google.co.uk/url?q=${escaped}&usg=x`),
  `https://gcc02.safelinks.protection.office365.us/?url=${escaped}&data=x`,
  `https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=${escaped}`,
  'https://urldefense.proofpoint.com/v2/url?u=https-3A__vendor.example_notes-5F2_a-2Db-3Fid-3D7-23fix&d=Dw&e=',
  'https://urldefense.com/v3/__https://vendor.example/notes_2/a-b?id=7*fix__;Iw!!Kx!abc$',
  `https://linkprotect.cudasvc.com/url?a=${escaped}&c=E`,
  `https://secure-web.cisco.com/1abc/${escaped}`,
  `https://eu-west-1.protection.sophos.com/?d=vendor.example&u=${btoa(TARGET)}&i=x`,
  `https://l.facebook.com/l.php?u=${escaped}&h=x`,
  `https://www.linkedin.com/redir/redirect?url=${escaped}&urlhash=x`,
])('%s leads to its target', (wrapped) => {
  expect(unwrapLink(wrapped)).toBe(TARGET);
});

test.each([
  `https://blog.example/?url=${escaped}`,
  `https://safelinks.protection.outlook.com.evil.example/?url=${escaped}`,
  safeLink('javascript:alert(1)'),
  'https://secure-web.cisco.com/1abc/%E0%A4%A',
  '/about',
])('%s stays', (address) => {
  expect(unwrapLink(address)).toBe(address);
});

test('any address comes back from any number of wrappers', async () => {
  await fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), fc.nat(3), (url, depth) => {
      const wrapped = Array.from({ length: depth }).reduce<string>(safeLink, url);
      expect(unwrapLink(wrapped)).toBe(url);
    }),
    { seed: 1 },
  );
});

test('no way in keeps the recipient', () => {
  const wrapped = safeLink(TARGET);
  const results = [
    cleanUrl(wrapped),
    webUrl.parse(wrapped),
    htmlToMarkdown(
      `<p><a href="${wrapped}">the notes</a> or <a href="${wrapped}">${wrapped}</a></p>`,
    ),
    renderMarkdown(`[the notes](${wrapped}), <${wrapped}> and ${wrapped}`),
  ];

  for (const result of results) {
    expect(result).toContain('vendor.example');
    expect(result).not.toMatch(/corp.example|safelinks/);
  }
});

test('a wrapper that is quoted as code stays as it is', () => {
  expect(renderMarkdown(`\`${safeLink(TARGET)}\``)).toContain('safelinks');
});

test("a vendor's tracking tail goes, also where its ampersands are escaped", () => {
  expect(cleanUrl('https://psirt.example/a?vs_f=Advisory%26vs_type=RSS&vs_k=1&v=2')).toBe(
    'https://psirt.example/a?v=2',
  );
});

test('an address that no server would take is not read', () => {
  const nested = (depth) => `${'https://google.com/url?q='.repeat(depth)}https://a.example/`;

  expect(unwrapLink(nested(3))).toBe('https://a.example/');
  expect(unwrapLink(nested(1000))).toBe(nested(1000));
});
