import { describe, expect, test } from 'vitest';
import { takeawayBlocks } from '../../src/document/blocks/templates.ts';
import type { IssueContent } from '../../src/document/issue.ts';
import { parseMarkdown } from '../../src/document/markdown/parse.ts';
import { linksOf, markdownToText } from '../../src/document/markdown/render.ts';
import { writeMarkdown } from '../../src/document/markdown/write.ts';
import { issueParts } from '../../src/document/parts.ts';
import { readTime } from '../../src/document/read-time.ts';
import { newStoryBlock } from '../../src/document/story-block.ts';
import { issueHtml } from '../../src/document/to-html.ts';
import { issueMarkdown } from '../../src/document/to-markdown.ts';
import { defangedHosts } from '../../src/lib/defang.ts';

const site = {
  url: 'https://site.example',
  name: 'Watch',
  author: 'Ed',
  contactEmail: 'ed@site.example',
  subscribeUrl: 'https://mail.example/join',
  networkUrl: 'https://network.example/watch',
};

const story = newStoryBlock({
  title: 'Gate falls',
  description: 'Patch **now**.',
  source: 'The Wire',
  sourceUrl: 'https://wire.example/a_(b)',
  publishedDate: '2025-06-02',
  severity: 'high',
  category: 'Malware',
  otherOutlets: [{ name: 'Post', url: 'https://post.example/' }],
});

const issue: IssueContent = {
  title: 'A loud week',
  summary: 'Much happened.',
  author: 'Ed',
  issueNumber: 12,
  readTime: 4,
  publicationDate: '2025-06-09',
  blocks: [story, ...takeawayBlocks('- Sleep.')],
  topics: [],
};

const freetext = (markdown: string): IssueContent => ({
  ...issue,
  blocks: [{ kind: 'text', id: 'text', markdown }],
});

describe('the parts of a freetext issue', () => {
  test('start at the two highest levels of heading, without the repeated title', () => {
    const parts = issueParts(
      freetext(
        '# A Loud Week!\n\nHello.\n\n## News\n\n### *Gate*\n\na\n\n#### Detail\n\n```\n## not one\n```',
      ),
    );
    expect(
      parts.map(({ anchor, title, level, body }) => [anchor, title, level, writeMarkdown(body)]),
    ).toEqual([
      ['', '', 2, 'Hello.'],
      ['section-news', 'News', 2, ''],
      ['section-gate', 'Gate', 3, 'a\n\n#### Detail\n\n```\n## not one\n```'],
    ]);
  });

  test('have unique anchors that stay when another section is added', () => {
    const anchorsOf = (titles: string[]) =>
      issueParts(freetext(titles.map((title) => `## ${title}`).join('\n')))
        .filter(({ title }) => title)
        .map(({ anchor }) => anchor);
    const titles = ['Main', 'Main', 'Main 2', '漏洞', '勒索'];

    expect(new Set(anchorsOf(titles)).size).toBe(5);
    expect(anchorsOf(['New', ...titles]).slice(1)).toEqual(anchorsOf(titles));
  });

  test('keep links that another section defines', () => {
    const [, first] = issueParts(
      freetext('## [A][1]\n\nSee [this][1].\n\n## B\n\n[1]: https://a.example'),
    );
    expect([[first.heading], first.body].map(linksOf)).toEqual([
      ['https://a.example'],
      ['https://a.example'],
    ]);
  });
});

describe('the markdown of a stories issue', () => {
  test('has every part', () => {
    expect(issueMarkdown(issue, site).split('\n\n')).toEqual([
      '# A loud week',
      '**Issue #12** · **Date:** June 9, 2025 · **Read time:** 4 minutes · **Author:** Ed',
      '## Executive Summary',
      'Much happened.',
      '## 1. Gate falls',
      '**Severity:** High · **Category:** Malware · **Source:** [The Wire](https://wire.example/a_\\(b\\)) · **Published:** June 2, 2025',
      'Patch **now**.',
      'Also reported by [Post](https://post.example/)',
      '## Key Takeaways',
      '- Sleep.',
      '---',
      '[Subscribe to Watch](https://mail.example/join) · [Follow us](https://network.example/watch) · [Archive](https://site.example/archive)',
    ]);
  });

  test('keeps plain fields as text, and one story out of the next', () => {
    const text = '*a* [b](https://evil.example) <i> `c` #';
    const stories = [{ ...story, title: text, source: text, description: '```\nopen' }, story];
    const markdown = issueMarkdown(
      { ...issue, title: text, summary: text, author: text, blocks: stories },
      site,
    );

    expect(markdownToText(markdown).split(text)).toHaveLength(6);
    expect(linksOf(parseMarkdown(markdown))).not.toContain('https://evil.example');
    expect(markdownToText(markdown)).toContain('\n2. Gate falls\n');
  });
});

test('the HTML has corrections and body, but neither title nor summary', () => {
  const html = issueHtml({
    ...issue,
    blocks: [story],
    corrections: [{ date: '2025-06-10', note: '<b> was wrong' }],
  });
  expect(html).toContain('<strong>Correction, June 10, 2025:</strong> &lt;b&gt; was wrong');
  expect(html).toContain('<h2>1. Gate falls</h2>');
  expect(html).not.toMatch(/A loud week|Much happened|Key Takeaways/);
});

test('the read time counts the words that readers see', () => {
  expect(readTime(issue)).toBe(1);
  expect(readTime(freetext('[word](https://a.example "many more words") '.repeat(920)))).toBe(4);
  expect(readTime(freetext('漏洞'.repeat(690)))).toBe(3);
});

test('finds the hosts that a text defangs', () => {
  const text =
    'ok.example, A[.]example, hxxps://b.example/x, c(.)d.example, e [dot] example, 10.0.0[.]1, https[:]//f.example';
  expect(defangedHosts(text)).toEqual([
    'a.example',
    'b.example',
    'c.d.example',
    'e.example',
    '10.0.0.1',
    'f.example',
  ]);
});
