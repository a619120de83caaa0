import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdownToText } from '../../src/document/markdown/render.ts';
import { convertPost } from '../../src/substack/convert-post.ts';
import { UnfitPost } from '../../src/substack/markup.ts';
import { dataAttrs } from '../support/substack.ts';

const HOME = 'https://notes.example';
const CDN = 'https://substackcdn.com/image/fetch';
const BUCKET = 'https://bucketeer-1234.s3.amazonaws.com/public/images/map.png';

const markdownOf = (html: string) => convertPost(html).markdown;

function button(url: string, text: string) {
  return `<p class="button-wrapper" ${dataAttrs({ url, text })}><a class="button primary" href="${url}"><span>${text}</span></a></p>`;
}

function footnote(number: number, content: string) {
  return `<div class="footnote"><a id="footnote-${number}" href="#footnote-anchor-${number}" class="footnote-number">${number}</a>
    <div class="footnote-content">${content}</div></div>`;
}

it.each([
  ['a subscribe button', button(`${HOME}/subscribe?`, 'Join')],
  ['a share button', button(`${HOME}/p/keys?utm_source=substack&action=share`, 'Share')],
  ['a share button of another shape', button(`${HOME}/p/keys/share`, 'Share')],
  ['a referral button', button(`${HOME}/refer/me`, 'Refer a friend')],
  ['a comment button', button(`${HOME}/p/keys/comments`, 'Leave a comment')],
  ['a leaderboard button', button(`${HOME}/leaderboard?&utm_source=post`, 'Visit')],
  ['a button with a placeholder', button('%%checkout_url%%', 'Upgrade')],
  ['the paywall', '<div class="paywall-jump"></div>'],
  [
    'a subscribe box',
    '<div class="subscription-widget-wrap-editor"><p class="cta-caption">Thanks!</p><form><input></form></div>',
  ],
  [
    'a captioned share button',
    `<div class="captioned-button-wrap"><p>Tell a friend.</p>${button(`${HOME}/?action=share`, 'Share')}</div>`,
  ],
])('drops %s', (_, html) => {
  expect(convertPost(`<p>Before</p>${html}<p>After</p>`)).toEqual({
    markdown: 'Before\n\nAfter',
    lost: [],
  });
});

it.each(['https://rules.example/docket/123/comments', 'https://ctf.example/leaderboard'])(
  'keeps a button to %s, which only looks like one of Substack’s',
  (url) => {
    expect(markdownOf(button(url, 'Read'))).toBe(`[Read](${url})`);
  },
);

it('drops the lines that only framed a dropped box', () => {
  const box = `<div><hr></div>${button(`${HOME}/subscribe`, 'Join')}<div><hr></div>`;
  expect(markdownOf(`${box}<p>One</p>${box}<p>Two</p>${box}`)).toBe('One\n\n---\n\nTwo');
});

it.each([
  [
    'a button of the author',
    button(`${HOME}/slides.pdf`, 'Slides'),
    `[Slides](${HOME}/slides.pdf)`,
  ],
  [
    'an image and its caption',
    `<div class="captioned-image-container"><figure><a class="image-link image2" href="${HOME}/big.png">
      <picture><source srcset="${HOME}/s.webp"><img src="${HOME}/chart.png" alt="Logins by hour"></picture>
      <div class="image-link-expand"><button><svg><title>Zoom</title></svg></button></div></a>
      <figcaption class="image-caption">From <a href="${HOME}/report">the report</a></figcaption></figure></div>`,
    `[Image: Logins by hour](${HOME}/chart.png)\n\n*From [the report](${HOME}/report)*`,
  ],
  [
    'an image that the author linked',
    `<a class="image-link" href="${HOME}/sponsor"><img src="${HOME}/logo.png" alt=""></a>`,
    `[Image](${HOME}/logo.png) ([notes.example](${HOME}/sponsor))`,
  ],
  [
    'a linked image in a sentence',
    `<p>From <a href="${HOME}/sponsor"><img src="${HOME}/logo.png" alt="Acme"></a> today</p>`,
    `From [Image: Acme](${HOME}/logo.png) ([notes.example](${HOME}/sponsor)) today`,
  ],
  [
    'an image that is only in data',
    `<div class="image3" ${dataAttrs({ src: `${HOME}/1.png`, title: 'Panel' })}></div>`,
    `[Image: Panel](${HOME}/1.png)`,
  ],
  [
    'data that was escaped twice',
    `<div class="embedded-post-wrap" ${dataAttrs({ url: `${HOME}/p/old`, title: 'Q&A' }).replaceAll('&', '&amp;')}></div>`,
    `[Q&A](${HOME}/p/old)`,
  ],
  [
    'another publication',
    `<div class="embedded-publication-wrap" ${dataAttrs({ name: 'Notes', base_url: HOME })}><a href="${HOME}/?a"><img src="${HOME}/logo.png"><div>Notes</div></a></div>`,
    `[Embedded: Notes](${HOME})`,
  ],
  [
    'a post on Bluesky',
    `<div class="bluesky-wrap" ${dataAttrs({ authorDid: 'did:plc:a', postId: '3k', authorName: 'CERT', authorHandle: 'cert.example', text: 'Patch now' })}><iframe></iframe></div>`,
    '> Patch now\n>\n> [CERT (@cert.example)](https://bsky.app/profile/did:plc:a/post/3k)',
  ],
  [
    'a note',
    `<div class="comment" ${dataAttrs({ url: `${HOME}/note`, comment: { body: 'Patch now', name: 'CERT' } })}></div>`,
    `> Patch now\n>\n> [CERT](${HOME}/note)`,
  ],
  [
    'a gallery',
    `<div class="image-gallery-embed" ${dataAttrs({ gallery: { images: [{ src: `${HOME}/1.png` }, { src: `${HOME}/2.png` }], caption: 'Both panels' } })}></div>`,
    `[Image](${HOME}/1.png)\n\n[Image](${HOME}/2.png)\n\n*Both panels*`,
  ],
  [
    'an embedded post',
    `<div class="embedded-post-wrap" ${dataAttrs({ url: `${HOME}/p/old`, title: 'Old keys', publication_name: 'Notes' })}><a href="${HOME}/p/old?utm_source=x">Read more · 8 likes</a></div>`,
    `[Old keys](${HOME}/p/old) (Notes)`,
  ],
  [
    'a tweet in markup',
    `<div class="tweet"><a href="${HOME}/status/1"><img src="${HOME}/avatar.png"><span class="tweet-author-name">CERT </span>
      <span class="tweet-author-handle">@cert</span><div class="tweet-text">Patch now</div></a><span>50 Likes</span></div>`,
    `> Patch now\n>\n> [CERT (@cert)](${HOME}/status/1)`,
  ],
  [
    'a tweet in data',
    `<div class="twitter-embed" ${dataAttrs({ url: `${HOME}/status/1`, full_text: '<span>Patch</span> &amp; reboot', name: 'CERT', username: 'cert' })}></div>`,
    `> Patch & reboot\n>\n> [CERT (@cert)](${HOME}/status/1)`,
  ],
  [
    'a file',
    `<div class="file-embed-wrapper"><div class="file-embed-details-h1">Indicators</div><div class="file-embed-details-h2">3KB</div>
      <a class="file-embed-button" href="${HOME}/i.csv">Download</a><a href="${HOME}/i.csv">Download</a></div>`,
    `[File: Indicators](${HOME}/i.csv) (3KB)`,
  ],
  [
    'a video',
    `<div class="youtube-wrap" ${dataAttrs({ videoId: 'abc' })}><iframe src="${HOME}/embed/abc"></iframe></div>`,
    '[Video on YouTube](https://www.youtube.com/watch?v=abc)',
  ],
  [
    'an unknown embed',
    `<div class="chart-wrap" ${dataAttrs({ url: `${HOME}/chart`, title: 'Breaches' })}><iframe></iframe></div>`,
    `[Embedded: Breaches](${HOME}/chart)`,
  ],
  [
    'a mention',
    `<p>Thanks, <span class="mention-wrap" ${dataAttrs({ name: 'Blue Team', url: null })}></span>.</p>`,
    'Thanks, Blue Team.',
  ],
  [
    'a picture on the closed host, by the address of the CDN',
    `<a class="image-link" href="${CDN}/q_80/${encodeURIComponent(BUCKET)}"><img src="${BUCKET}"></a>`,
    `[Image](${CDN}/q_80/${encodeURIComponent(BUCKET)})`,
  ],
  [
    'a picture on the closed host, where the export has no other address',
    `<div class="image3" ${dataAttrs({ src: BUCKET })}></div>`,
    `[Image](${CDN}/f_auto/${encodeURIComponent(BUCKET)})`,
  ],
  [
    'the links, the quoted tweet, the photo and the card of a tweet',
    `<div class="tweet" ${dataAttrs({
      url: `${HOME}/status/1`,
      name: 'CERT',
      profile_image_url: `${HOME}/face.png`,
      full_text: `Hashes:\n<a href="${HOME}/iocs/all">notes.example/io…</a> <a href="javascript:x">no</a>`,
      photos: [{ img_url: `${HOME}/1.jpg`, link_url: `${HOME}/short` }],
      quoted_tweet: { full_text: `Down, see ${HOME}/status.`, username: 'ops' },
      expanded_url: { url: `${HOME}/advisory`, title: 'Advisory 4' },
    })}></div>`,
    [
      `> Hashes:\n> [notes.example/io…](${HOME}/iocs/all) no`,
      `> > Down, see <${HOME}/status>.\n> >\n> > (@ops)`,
      `> [Image](${HOME}/1.jpg)`,
      `> <${HOME}/advisory>`,
      '> Advisory 4',
      `> [CERT](${HOME}/status/1)`,
    ].join('\n>\n'),
  ],
  [
    'the quoted tweet and the photo of a tweet in markup',
    `<div class="tweet"><a href="${HOME}/status/1"><div class="tweet-text">Look</div>
      <div class="quote-tweet">Down</div><img class="tweet-photo" src="${HOME}/1.jpg"></a></div>`,
    `> Look\n>\n> > Down\n>\n> [Image](${HOME}/1.jpg)\n>\n> <${HOME}/status/1>`,
  ],
  [
    'the attachments of a note',
    `<div class="comment" ${dataAttrs({ url: `${HOME}/note`, comment: { body: 'Look', name: 'CERT', photo_url: `${HOME}/face.png`, attachments: [{ imageUrl: `${HOME}/1.png` }] } })}></div>`,
    `> Look\n>\n> [Image](${HOME}/1.png)\n>\n> [CERT](${HOME}/note)`,
  ],
  [
    'the excerpt of an embedded post',
    `<div class="embedded-post-wrap" ${dataAttrs({ url: `${HOME}/p/old`, title: 'Old', truncated_body_text: 'Keys rot.' })}></div>`,
    `[Old](${HOME}/p/old)\n\n> Keys rot.`,
  ],
  [
    "a chart's description and picture",
    `<div class="datawrapper-wrap" ${dataAttrs({ url: `${HOME}/c`, title: 'Ransoms', description: 'By year', thumbnail_url: `${HOME}/c.png` })}></div>`,
    `[Embedded: Ransoms](${HOME}/c)\n\n> By year\n>\n> [Image](${HOME}/c.png)`,
  ],
  [
    'the code of a gist',
    `<div class="github-gist" ${dataAttrs({ innerHTML: '<table><tr><td class="blob-code">a &lt; b</td></tr><tr><td class="blob-code">  c</td></tr></table><a href="https://gist.github.com/cert/ab12">raw</a>' })}></div>`,
    '```\na < b\n  c\n```\n\n[Code on GitHub](https://gist.github.com/cert/ab12)',
  ],
  ['a pull quote', '<div class="pullquote"><p>Assume breach.</p></div>', '> Assume breach.'],
  [
    'code',
    `<div class="highlighted_code_block" ${dataAttrs({})}><pre><code>if a &lt; b:\n  run()\n\n---\n\n---\n\nend</code></pre></div>`,
    '```\nif a < b:\n  run()\n\n---\n\n---\n\nend\n```',
  ],
])('keeps %s', (_, html, markdown) => {
  expect(convertPost(html)).toEqual({ markdown, lost: [] });
});

it('keeps footnotes as footnotes, and a mark without one as text', () => {
  const mark = (number) => `<a class="footnote-anchor" href="#footnote-${number}">${number}</a>`;
  const html = `<p>Exploited.${mark(1)}</p>
    ${footnote(1, `<p>See <a href="${HOME}/a">this</a>.</p><p>And more.</p>`)}<p>Goodbye.${mark(2)}</p>`;

  expect(markdownOf(html)).toBe(
    `Exploited.[^1]\n\nGoodbye.[2]\n\n[^1]: See [this](${HOME}/a).\n\n    And more.`,
  );
});

it('names embeds of which the export holds nothing', () => {
  const html = `<div class="poll-embed" ${dataAttrs({ id: 7 })}></div>
    <div class="native-video-embed" ${dataAttrs({ mediaUploadId: 'u' })}></div>
    <div class="digest-post-embed" data-attrs="{broken"></div>`;
  expect(convertPost(html)).toEqual({ markdown: '', lost: ['poll', 'video', 'digest-post'] });
});

it('gives a text that can be saved again, or names the limit, however markdown inflates it', async () => {
  const inflating = [
    (count) => `<a href="${HOME}/${'a'.repeat(count * 20)}">${'<p>x</p>'.repeat(count)}</a>`,
    (count) => `${'<blockquote>'.repeat(150)}<pre>${'x\n'.repeat(count * 5)}</pre>`,
    (count) => `<pre>${'\\'.repeat(count * 400)}</pre>`,
    (count) => `<a href="${CDN}/${'a'.repeat(count * 20)}">x${'<img>'.repeat(count)}</a>`,
  ];
  const sizeOf = (html) => {
    try {
      return JSON.stringify(markdownOf(html)).length;
    } catch (error) {
      expect(error).toBeInstanceOf(UnfitPost);
      expect(error.message).toContain('larger than 1 MB');
      return 0;
    }
  };

  await fc.assert(
    fc.property(fc.constantFrom(...inflating), fc.integer({ min: 1, max: 3000 }), (html, count) => {
      expect(sizeOf(html(count))).toBeLessThan(2 ** 20);
    }),
    { seed: 7, numRuns: 20 },
  );
  expect([sizeOf(inflating[0](10)) > 0, sizeOf(inflating[0](8000))]).toEqual([true, 0]);
});

it('names the limit on nesting, also for markup inside data', () => {
  const deep = `${'<b>'.repeat(300)}x`;
  for (const html of [deep, `<div class="tweet" ${dataAttrs({ full_text: deep })}></div>`]) {
    expect(() => convertPost(html)).toThrow('over 200 levels');
  }
});

it('treats what an embed says as text, and links only to the web', async () => {
  const words = fc.array(fc.constantFrom(...'<>&"*_[]()`#!\\a', '<b>', '&amp;'), { minLength: 1 });
  await fc.assert(
    fc.property(words, (parts) => {
      const title = parts.join('');
      const embed = dataAttrs({ title, url: 'javascript:alert(1)' });
      const markdown = markdownOf(`<div class="embedded-post-wrap" ${embed}></div>`);

      expect(markdownToText(markdown).trim()).toBe(title);
      expect(markdown).not.toContain('javascript:');
    }),
    { seed: 7 },
  );
});
