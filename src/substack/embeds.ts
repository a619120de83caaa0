// An issue can't show another site's content, so each embed becomes its words, pictures and links.
import { DomUtils } from 'htmlparser2';
import { classesOf, type HtmlElement } from '../document/markdown/html/dom.ts';
import {
  image,
  linkedMarkup,
  linkedText,
  otherContents,
  tweetAttachments,
} from './embed-contents.ts';
import {
  addressOf,
  data,
  dataText,
  escaped,
  find,
  link,
  paragraph,
  parseShallow,
  wordsOf,
} from './markup.ts';

/** Plain HTML for each class of embed. It is empty where the export has nothing to link to. */
export const EMBEDS = new Map<string, (element: HtmlElement) => string>([
  ['embedded-post-wrap', embeddedPost],
  ['digest-post-embed', embeddedPost],
  ['embedded-publication-wrap', otherEmbed],
  ['datawrapper-wrap', otherEmbed],
  ['bluesky-wrap', blueskyPost],
  ['tweet', tweet],
  ['twitter-embed', tweet],
  ['file-embed-wrapper', file],
  ['image-gallery-embed', gallery],
  ['image3', (element) => paragraph(image(dataText(element, 'src'), dataText(element, 'title')))],
  ['youtube-wrap', (element) => video(element, 'YouTube', 'https://www.youtube.com/watch?v=')],
  ['vimeo-wrap', (element) => video(element, 'Vimeo', 'https://vimeo.com/')],
  ['instagram', instagram],
  ['instagram-embed-wrap', instagram],
  ['github-gist', gist],
  ['latex-rendered', formula],
  [
    'mention-wrap',
    (element) => link(dataText(element, 'name') || wordsOf(element), addressOf(element)),
  ],
]);

export function otherEmbed(element: HtmlElement): string {
  const url = addressOf(element);
  const note = dataText(element, 'comment', 'body');
  if (note) {
    const source = byline(dataText(element, 'comment', 'name'), '', url);
    return quotation(paragraph(linkedText(note)), data(element), source);
  }

  const title = dataText(element, 'title') || dataText(element, 'name') || element.attribs.title;
  if (!url) return '';

  const heading = paragraph(link(`Embedded: ${title || new URL(url).hostname}`, url));
  return heading + quote(otherContents(data(element), heading + paragraph(escaped(title ?? ''))));
}

export function caption(html: string): string {
  return paragraph(html.trim() && `<em>${html}</em>`);
}

function embeddedPost(element: HtmlElement): string {
  const title = dataText(element, 'title') || wordsOf(find(element, 'embedded-post-title'));
  const publication =
    dataText(element, 'publication_name') ||
    wordsOf(find(element, 'embedded-post-publication-name'));
  const excerpt =
    dataText(element, 'truncated_body_text') ||
    dataText(element, 'caption') ||
    wordsOf(find(element, 'embedded-post-body'));

  const heading = link(title, addressOf(element)) + escaped(publication && ` (${publication})`);
  return paragraph(heading) + quote(paragraph(linkedText(excerpt)));
}

function tweet(element: HtmlElement): string {
  const markup = dataText(element, 'full_text');
  const text = paragraph(linkedMarkup(markup || find(element, 'tweet-text')));
  const attachments = markup ? '' : tweetAttachments(element);

  const name = dataText(element, 'name') || wordsOf(find(element, 'tweet-author-name'));
  const handle = dataText(element, 'username') || wordsOf(find(element, 'tweet-author-handle'));
  const source = byline(name, handle, addressOf(element));
  return quotation(text + quotedTweet(element) + attachments, data(element), source);
}

function quotedTweet(element: HtmlElement): string {
  const [text = '', name = '', handle = ''] = ['full_text', 'name', 'username'].map((key) =>
    dataText(element, 'quoted_tweet', key),
  );
  if (text) return quote(paragraph(linkedMarkup(text)) + byline(name, handle, ''));
  return quote(
    paragraph(linkedMarkup(find(element, 'quote-tweet') ?? find(element, 'quoted-tweet'))),
  );
}

function blueskyPost(element: HtmlElement): string {
  const [account, post] = [
    dataText(element, 'authorDid') || dataText(element, 'authorHandle'),
    dataText(element, 'postId'),
  ];
  const url =
    account && post ? `https://bsky.app/profile/${account}/post/${post}` : addressOf(element);
  const source = byline(dataText(element, 'authorName'), dataText(element, 'authorHandle'), url);
  return quotation(paragraph(linkedText(dataText(element, 'text'))), data(element), source);
}

function quotation(words: string, details: unknown, source: string): string {
  return quote(words + otherContents(details, words + source) + source);
}

function byline(name: string, handle: string, url: string): string {
  const author = [name, handle.replace(/^@?(.+)/, '(@$1)')].filter(Boolean).join(' ');
  return paragraph(link(author, url));
}

function quote(html: string): string {
  return html && `<blockquote>${html}</blockquote>`;
}

function file(element: HtmlElement): string {
  const url = addressOf(element);
  const name = wordsOf(find(element, 'file-embed-details-h1'));
  const details = wordsOf(find(element, 'file-embed-details-h2'));
  const description = wordsOf(find(element, 'file-embed-description'));

  const heading = link(name && `File: ${name}`, url) + escaped(details && ` (${details})`);
  return paragraph(heading) + caption(escaped(description));
}

function gallery(element: HtmlElement): string {
  const images = data(element, 'gallery', 'images');
  const description = dataText(element, 'gallery', 'alt');
  const links = (Array.isArray(images) ? images : []).map((_, index) => {
    const url = dataText(element, 'gallery', 'images', String(index), 'src');
    // One description serves the whole gallery.
    return paragraph(image(url, index === 0 ? description : ''));
  });
  return links.join('') + caption(escaped(dataText(element, 'gallery', 'caption')));
}

function video(element: HtmlElement, site: string, watchUrl: string): string {
  const id = dataText(element, 'videoId');
  const start = dataText(element, 'startTime');
  const from = start && watchUrl.includes('?') ? `&t=${encodeURIComponent(start)}` : '';
  const url = id ? watchUrl + encodeURIComponent(id) + from : addressOf(element);
  return url && paragraph(link(`Video on ${site}`, url));
}

function instagram(element: HtmlElement): string {
  const id = dataText(element, 'instagram_id');
  const url = id ? `https://www.instagram.com/p/${encodeURIComponent(id)}/` : addressOf(element);
  const author = dataText(element, 'author_name');
  const heading = paragraph(link(`Post on Instagram${author && ` by ${author}`}`, url));
  return url && heading + quote(otherContents(data(element), heading));
}

function gist(element: HtmlElement): string {
  const markup = dataText(element, 'innerHTML') || DomUtils.getInnerHTML(element);
  const url = /https:\/\/gist\.github\.com\/[\w-]+\/[\da-f]+/.exec(markup)?.[0];
  const lines = DomUtils.findAll(
    (cell) => classesOf(cell).includes('blob-code'),
    parseShallow(markup).children,
  ).map((cell) => DomUtils.textContent(cell).replace(/\n$/, ''));

  const code = lines.length > 0 ? `<pre><code>${escaped(lines.join('\n'))}</code></pre>` : '';
  return code + (url ? paragraph(link('Code on GitHub', url)) : '');
}

function formula(element: HtmlElement): string {
  const expression = dataText(element, 'persistentExpression');
  return expression && `<pre><code>${escaped(expression)}</code></pre>`;
}
