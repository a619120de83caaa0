import { escapeUTF8 as escaped } from 'entities/escape';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { feedArticleOf } from '../../../src/server/articles/feed-article.ts';
import { cleanReports } from '../../../src/server/feeds/clean-reports.ts';
import { parseFeed } from '../../../src/server/feeds/parsing/parse-feed.ts';
import { rss } from './support.ts';

const THREAD = 'https://www.reddit.com/r/patching/comments/x1/relay/';
const ARTICLE = 'https://lab.example/relay?part=1&lang=en';

function reportOf(feed) {
  const { items } = parseFeed(Buffer.from(feed), 'https://wire.example/feed', null);
  return cleanReports(items, new Date())[0];
}
const post = (html, title = '') =>
  reportOf(rss({ title, link: THREAD, description: escaped(html) }));
const anchor = (url, label = url) => `<a href="${escaped(url)}">${escaped(label)}</a>`;

describe('an untitled post', () => {
  test.each([
    `<p>Relay boxes are being scanned</p><p>${anchor(ARTICLE)}</p><p>#patching #cve</p>`,
    `<p>Relay boxes are being scanned: ${anchor(ARTICLE)} #patching</p>`,
    '<p>Relay boxes are being scanned<br>More soon</p>',
    `<p>RE: ${anchor(ARTICLE)}</p><p>@someone #cve</p><p>Relay boxes are being scanned</p>`,
    'Relay boxes are being scanned\n\nlab.example/rel... has the details',
    'Relay boxes are being scanned\n\n[contains quote post or other embedded content]',
  ])('is named by its first paragraph (%#)', (html) => {
    expect(post(html).title).toBe('Relay boxes are being scanned');
  });

  test('is named by its address where it has no words', () => {
    expect(post('[contains quote post or other embedded content]')).toMatchObject({
      title: 'reddit.com/r/patching/comments/x1/relay/',
      content: '',
    });
  });

  test('keeps its first paragraph whatever follows', async () => {
    const tail = fc.constantFrom('#cve', '@someone', anchor(ARTICLE), '<br>More', '</p><p>Later');
    await fc.assert(
      fc.property(fc.array(tail, { maxLength: 8 }), (tails) => {
        expect(post(`<p>Patch #3 is out ${tails.join(' ')}</p>`).title).toBe('Patch #3 is out');
      }),
      { seed: 26, numRuns: 200 },
    );
  });
});

test('a service’s filler is in neither title nor excerpt', () => {
  const text = 'Rotate your keys [contains quote post or other embedded content]';
  expect(post(text, text)).toMatchObject({
    title: 'Rotate your keys',
    content: 'Rotate your keys',
  });
});

describe('a link post', () => {
  const footer = (url) =>
    `submitted by ${anchor('https://www.reddit.com/user/a', '/u/a')}<br/>` +
    `<span>${anchor(url, '[link]')}</span> <span>${anchor(THREAD, '[comments]')}</span>`;

  test.each([
    footer(`${ARTICLE}&utm_source=forum`),
    `<p>Article URL: ${anchor(ARTICLE)}</p><p>Comments URL: ${anchor(THREAD)}</p><p>Points: 9</p><p># Comments: 2</p>`,
  ])('has the article’s address, and no excerpt (%#)', (html) => {
    expect(post(html, 'A relay flaw')).toMatchObject({ link: ARTICLE, content: '' });
  });

  test('has it in a JSON Feed too', () => {
    const items = [{ id: '1', title: 'A relay flaw', url: THREAD, external_url: ARTICLE }];
    expect(reportOf(JSON.stringify({ title: 'Links', items })).link).toBe(ARTICLE);
  });

  test.each([THREAD, 'https://i.redd.it/chart.png', 'javascript:alert(1)'])(
    'keeps the thread where %s was submitted',
    (url) => expect(post(footer(url), 'A relay flaw').link).toBe(THREAD),
  );
});

describe('half-escaped markup', () => {
  const wrapped = escaped('<!-- on --><div class="md"><p>Version 4 is safe.</p></div><!-- off -->');

  test.each([
    `${wrapped} Posted by ${anchor(THREAD, 'someone')}<br/>`,
    `<table><tr><td>${wrapped}</td></tr></table>`,
    `<p>Version 4 is ${escaped('<strong>safe</strong>')}.</p>`,
    `<p>${escaped(anchor(ARTICLE, 'Version 4'))} is safe.</p>`,
  ])('leaves no tag in the excerpt (%#)', (html) => {
    expect(post(html, 'Fixed').content).toBe('Version 4 is safe.');
  });

  test('leaves none in the article', () => {
    expect(feedArticleOf(`${wrapped}<br/>`, THREAD).text).toBe('Version 4 is safe.');
  });

  test.each([
    'The filter lets the tag <strong>x</strong> through.',
    'It runs <p><img src=x onerror=alert(1)></p> at once.',
  ])('is not seen in “%s”', (quoted) => {
    expect(post(`<p>${escaped(quoted)}</p>`, 'A flaw').content).toBe(quoted);
  });
});
