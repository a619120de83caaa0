import * as fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import {
  bodyMarkdown,
  withContent,
  withStoriesTemplate,
} from '../../src/document/blocks/adapter.ts';
import { blocksOfKind, type IssueBlock, newBlock } from '../../src/document/blocks/block.ts';
import { isEmptyBlock } from '../../src/document/blocks/kinds/index.ts';
import { FREETEXT_ID, takeawayBlocks, takeawaysOf } from '../../src/document/blocks/templates.ts';
import { htmlToMarkdown } from '../../src/document/markdown/from-html.ts';
import { parseMarkdown } from '../../src/document/markdown/parse.ts';
import { markdownToText, renderMarkdown } from '../../src/document/markdown/render.ts';
import { writeMarkdown } from '../../src/document/markdown/write.ts';
import { issueHtml } from '../../src/document/to-html.ts';
import { IssueArticle } from '../../src/ui/IssueArticle.tsx';
import { anyBlocks, PICTURE } from '../support/blocks.ts';
import { SEEDED } from '../support/prose.ts';

const RUNS = { ...SEEDED, numRuns: 150 };
const BASE = 'https://site.example/newsletter/a';

const issueOf = (blocks: IssueBlock[]) => ({
  ...{ id: 1, slug: 'a', title: 'A week', summary: 'Much.', author: 'Ed', issueNumber: 1 },
  ...{ readTime: 1, publicationDate: '2025-06-09', updatedAt: '2025-06-09T08:00:00Z' },
  ...{ topics: [], corrections: [], knownExploited: [], blocks },
});
const pageOf = (blocks: IssueBlock[]) =>
  renderToStaticMarkup(createElement(IssueArticle, { issue: issueOf(blocks) }));
const elementsOf = (html: string) => DomUtils.findAll(() => true, parseDocument(html).children);
const text = (markdown: string) => newBlock('text', { markdown });

describe('a client without blocks', () => {
  test('changes nothing by sending back what it was given', async () => {
    await fc.assert(
      fc.property(anyBlocks, (blocks) => {
        const issue = issueOf(blocks);
        const stories = blocksOfKind('story', blocks);
        const after =
          stories.length > 0
            ? withStoriesTemplate(blocks, stories, takeawaysOf(blocks))
            : withContent(issue, bodyMarkdown(issue));

        expect(after).toEqual(blocks);
      }),
      RUNS,
    );
  });

  test('gets its stories in its order, and leaves every other block where it was', async () => {
    await fc.assert(
      fc.property(anyBlocks, fc.array(fc.nat(12), { maxLength: 6 }), (written, picks) => {
        const blocks = [newBlock('heading', { title: 'Top' }), ...written];
        const old = blocksOfKind('story', blocks);
        const stories = [...new Set(picks)].map((at) => old[at] ?? newBlock('story'));
        const after = withStoriesTemplate(blocks, stories, '');

        const others = (list: IssueBlock[]) => list.filter(({ kind }) => kind !== 'story');
        expect(blocksOfKind('story', after)).toEqual(stories);
        expect(others(after)).toEqual(others(blocks));
      }),
      RUNS,
    );
  });

  test.each([
    ['adds to the markdown', (content: string) => `${content}\n\nOne more thing.`],
    ['writes a text of its own', () => 'One more thing.'],
  ])('that %s keeps headings, briefs, sponsors and KEV tables', async (_, edit) => {
    await fc.assert(
      fc.property(anyBlocks, (blocks) => {
        const content = edit(bodyMarkdown(issueOf(blocks)));
        const after = withContent(issueOf(blocks), content);

        const special = (list: IssueBlock[]) =>
          list.filter((block) => !['text', 'story'].includes(block.kind) && !isEmptyBlock(block));
        expect(special(after)).toEqual(special(blocks));
        expect(bodyMarkdown(issueOf(after))).toContain('One more thing.');
      }),
      RUNS,
    );
  });

  describe('that edits the markdown', () => {
    const ad = newBlock('sponsor', {
      name: 'Acme',
      url: 'https://ad.example/',
      markdown: 'Buy now.',
    });
    const blocks = [
      text('Hello now.'),
      newBlock('heading', { title: 'News now' }),
      newBlock('brief', { markdown: 'Patch now.', groupId: 7 }),
      newBlock('brief', { markdown: 'Reboot.' }),
      ad,
    ];
    const edited = (before: IssueBlock[], edit: (content: string) => string) => {
      const content = edit(bodyMarkdown(issueOf(before)));
      return withContent(issueOf(before), content);
    };

    test.each(['Hello', 'News', 'Patch', 'Buy', 'Acme', 'ad.example'])(
      'at %s keeps each block',
      (word) => {
        const edit = (typed: string) => typed.replace(word, `${word}x`);
        expect(edited(blocks, edit)).toEqual(JSON.parse(edit(JSON.stringify(blocks))));
      },
    );

    test('keeps a sponsor that stands alone, or was moved', () => {
      expect(edited([ad], (content) => content.replace('Buy', 'Try'))).toEqual([
        { ...ad, markdown: 'Try now.' },
      ]);
      expect(edited(blocks, (content) => content.replace(/^(.*?)(> .*)$/s, '$2\n\n$1'))).toEqual([
        ad,
        ...blocks.slice(0, -1),
      ]);
    });

    test('may remove a sponsor, and a quotation of its own stays text', () => {
      expect(edited(blocks, (content) => content.replace(/> .*/s, '> Said.'))).toMatchObject([
        ...blocks.slice(0, -1),
        { kind: 'text', markdown: '> Said.' },
      ]);
    });
  });
});

describe('the page', () => {
  test('has each block’s id once, and a target for each link within it', async () => {
    await fc.assert(
      fc.property(anyBlocks, (blocks) => {
        const elements = elementsOf(pageOf(blocks));
        const ids = elements.flatMap(({ attribs }) => attribs.id ?? []);
        const shown = blocks.filter((block) => !isEmptyBlock(block)).map(({ id }) => id);
        const jumps = elements.flatMap(({ attribs }) => /^#(.*)/.exec(attribs.href)?.[1] ?? []);

        expect(new Set(ids).size).toBe(ids.length);
        expect(ids).toEqual(expect.arrayContaining([...shown, ...jumps]));
      }),
      RUNS,
    );
  });

  test('keeps the released anchors, also under a new heading block', () => {
    const content = '# A week\n\nHello.\n\n## News\n\n## News\n\n## 漏洞';
    const freetext = [newBlock('text', { id: FREETEXT_ID, markdown: content })];
    const anchors = (blocks: IssueBlock[]) => pageOf(blocks).match(/(?<=id=")section-[^"]+/g);
    const expected = ['section-news', 'section-news--2', 'section-jhm7'];

    expect(anchors(freetext)).toEqual(expected);
    expect(anchors([text('Hi.'), { ...freetext[0], markdown: content.slice(9) }])).toEqual(
      expected,
    );
    expect(anchors([newBlock('heading', { title: 'Top' }), text(content.slice(9))])).toEqual(
      expected,
    );
    expect(pageOf(takeawayBlocks('Sleep.'))).toContain('id="key-takeaways"');
  });

  test('leaves out an empty story, and numbers the others without a gap', () => {
    const stories = ['One', '', 'Two'].map((title) => newBlock('story', { title }));

    expect(issueHtml(issueOf(stories)).match(/<h2>.*<\/h2>/g)).toEqual([
      '<h2>1. One</h2>',
      '<h2>2. Two</h2>',
    ]);
    expect(pageOf(stories)).not.toContain(stories[1].id);
  });
});

describe('every form of an issue', () => {
  const formsOf = (blocks: IssueBlock[]) => [
    pageOf(blocks),
    issueHtml(issueOf(blocks), { baseUrl: BASE }),
    issueHtml(issueOf(blocks), { baseUrl: BASE, target: 'no tables' }),
    issueHtml(issueOf(blocks), { target: 'basic' }),
  ];

  test('has the same words, runs no markup of the editor’s, and loads only our pictures', async () => {
    await fc.assert(
      fc.property(anyBlocks, (blocks) => {
        const forms = formsOf(blocks);
        const counts = [...forms, bodyMarkdown(issueOf(blocks))].map((form) =>
          ['漏洞', 'First note'].map((word) => form.includes(word)),
        );
        const typed = JSON.stringify(blocks);
        for (const count of counts)
          expect(count).toEqual([typed.includes('漏洞'), typed.includes('First note')]);

        for (const { name, attribs } of forms.flatMap(elementsOf)) {
          expect(name).not.toMatch(/^(script|b|i|caption)$/);
          expect(attribs.href ?? '/').toMatch(/^(https:|[/#])/);
          expect(attribs.src ?? PICTURE).toMatch(/^(https:\/\/site\.example)?\/media\//);
        }
        expect(forms[3]).not.toMatch(/<(img|table|figure|sup)/);
        expect(forms[1]).not.toMatch(/(href|src)="[/#]/);
      }),
      RUNS,
    );
  });

  test('labels a sponsor, and marks each of its links', () => {
    const markdown = '[Buy](https://ad.example/a)[^1]\n\n[^1]: https://ad.example/terms';
    const sponsor = newBlock('sponsor', { name: 'Acme', url: 'https://ad.example/', markdown });

    for (const form of formsOf([sponsor])) {
      const links = elementsOf(form).filter(({ attribs }) => attribs.href?.includes('ad.example'));
      expect(links.map(({ attribs }) => attribs.rel.split(' ')[0])).toEqual(
        Array(3).fill('sponsored'),
      );
      expect(form).toContain('Sponsored by');
      expect(form).not.toMatch(/Severity|Medium/i);
    }
  });

  test('has neighbouring briefs in one list', () => {
    const briefs = ['a', 'b', 'c'].map((markdown) => newBlock('brief', { markdown }));

    for (const form of formsOf(briefs)) {
      expect(form.match(/<ul|<li/g)).toEqual(['<ul', '<li', '<li', '<li']);
    }
  });

  test('shows our picture with its size and caption, or links to it', () => {
    const [page, feed, , api] = formsOf([text(`![Chart](${PICTURE} "By <week>")`)]);

    expect(page).toContain(
      `<figure><img src="${PICTURE}" alt="Chart" width="800" height="450" loading="lazy" /><figcaption>By &lt;week&gt;</figcaption></figure>`,
    );
    expect(feed).toContain(`<img src="https://site.example${PICTURE}"`);
    expect(api).toContain(`<a href="${PICTURE}">Image: Chart</a> – By &lt;week&gt;`);
  });
});

describe('footnotes', () => {
  test('are numbered through the issue, though two blocks use one label', () => {
    const blocks = [
      text('A[^x] B[^1] C[^x]\n\n[^1]: https://a.example/advisory\n[^x]: Ex.\n\n    More.'),
      text('D[^1] E[^x] /[^a-z]/\n\n[^1]: Own.\n[^lost]: Unused.'),
    ];

    expect(
      markdownToText(issueHtml(issueOf(blocks), { target: 'basic' }).replace(/<.*?>/g, '')).split(
        '\n',
      ),
    ).toEqual([
      ...['A[1] B[2] C[1]', 'D[3] E[1] /[^a-z]/'],
      ...['[1] Ex.', 'More.', '[2] https://a.example/advisory', '[3] Own.', '[4] Unused.'],
    ]);
  });

  test.each(['> ', '- '])('stay as they were typed behind "%s"', (marker) => {
    expect(markdownToText(`A[^1]\n\n${marker}[^1]: https://a.example/x`)).toBe(
      'A[^1]\n[^1]: https://a.example/x',
    );
  });

  test('are written back as they were read', () => {
    const markdown = 'See[^a].\n\n[^a]: One **bold**.\n\n    - item\n\nAfter.';
    const blocks = parseMarkdown(markdown).map((block) => ({ ...block, source: undefined }));

    expect(writeMarkdown(blocks)).toBe(markdown);
  });
});

describe('output grows no faster than input', () => {
  const long = (length: number) => 'x'.repeat(length);
  const KINDS = {
    'a long header over many rows': (a, b) => `| ${long(a)} |\n|-|\n${'|y|\n'.repeat(b)}`,
    'a long link in a header': (a, b) =>
      `| [h](https://a.example/${long(a)}) |\n|-|\n${'|y|\n'.repeat(b)}`,
    'a wide header over short rows': (a, b) =>
      `${'|h'.repeat(a / 10)}\n${'|-'.repeat(a / 10)}\n${'y\n'.repeat(b)}`,
    'a long reference link': (a, b) => `${'[r] '.repeat(b)}\n\n[r]: https://a.example/${long(a)}`,
    'a long title of a reference picture': (a, b) =>
      `${'![r]\n\n'.repeat(b)}[r]: ${PICTURE} "${long(a)}"`,
    'a long link around many pictures': (a, b) =>
      `[${`![](${PICTURE})`.repeat(b / 10)}](https://a.example/${long(a)})`,
    'a long footnote': (a, b) => `${'[^r] '.repeat(b)}\n\n[^r]: ${long(a)}`,
    'a long header of a pasted table': (a, b) =>
      htmlToMarkdown(
        `<table><tr><th>${long(a)}</th></tr>${'<tr><td>y</td></tr>'.repeat(b)}</table>`,
      ),
  };

  test.each(Object.entries(KINDS))('with %s', async (_, make) => {
    const size = fc.integer({ min: 500, max: 2000 });

    await fc.assert(
      fc.property(size, size, (a, b) => {
        const markdown = make(a, b);
        const issue = issueOf([text(markdown), text('End.')]);
        const outputs = [
          renderMarkdown(markdown),
          issueHtml(issue, { target: 'basic' }),
          markdownToText(markdown),
          bodyMarkdown(issue),
        ];

        for (const output of outputs) expect(output.length).toBeLessThan(20 * markdown.length);
      }),
      { ...SEEDED, numRuns: 3 },
    );
  });
});
