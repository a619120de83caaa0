// An issue can't show another site's content, so each embed becomes a link that says what it is.
import { DomUtils, parseDocument } from 'htmlparser2';
import type { HtmlElement } from '../document/markdown/html/dom.ts';
import { addressOf, data, dataText, escaped, find, link, paragraph, wordsOf } from './markup.ts';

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
  if (note) return quotation(note, dataText(element, 'comment', 'name'), '', url);

  const title = dataText(element, 'title') || dataText(element, 'name') || element.attribs.title;
  return url && paragraph(link(`Embedded: ${title || new URL(url).hostname}`, url));
}

export function image(url: string, description: string): string {
  return link(description ? `Image: ${description}` : 'Image', url);
}

export function caption(html: string): string {
  return paragraph(html.trim() && `<em>${html}</em>`);
}

function embeddedPost(element: HtmlElement): string {
  const title = dataText(element, 'title') || wordsOf(find(element, 'embedded-post-title'));
  const publication =
    dataText(element, 'publication_name') ||
    wordsOf(find(element, 'embedded-post-publication-name'));
  return paragraph(link(title, addressOf(element)) + escaped(publication && ` (${publication})`));
}

function tweet(element: HtmlElement): string {
  const markup = dataText(element, 'full_text');
  const text = DomUtils.textContent(
    markup ? parseDocument(markup) : (find(element, 'tweet-text') ?? []),
  );

  const name = dataText(element, 'name') || wordsOf(find(element, 'tweet-author-name'));
  const handle = dataText(element, 'username') || wordsOf(find(element, 'tweet-author-handle'));
  return quotation(text, name, handle, addressOf(element));
}

function blueskyPost(element: HtmlElement): string {
  const [account, post] = [
    dataText(element, 'authorDid') || dataText(element, 'authorHandle'),
    dataText(element, 'postId'),
  ];
  const url =
    account && post ? `https://bsky.app/profile/${account}/post/${post}` : addressOf(element);
  const [name, handle] = [dataText(element, 'authorName'), dataText(element, 'authorHandle')];
  return quotation(dataText(element, 'text'), name, handle, url);
}

function quotation(text: string, name: string, handle: string, url: string): string {
  const author = [name, handle.replace(/^@?(.+)/, '(@$1)')].filter(Boolean).join(' ');
  const quote = paragraph(escaped(text.trim())) + paragraph(link(author, url));
  return quote && `<blockquote>${quote}</blockquote>`;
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
  const links = (Array.isArray(images) ? images : []).map((_, index) =>
    paragraph(image(dataText(element, 'gallery', 'images', String(index), 'src'), description)),
  );
  return links.join('') + caption(escaped(dataText(element, 'gallery', 'caption')));
}

function video(element: HtmlElement, site: string, watchUrl: string): string {
  const id = dataText(element, 'videoId');
  const url = id ? watchUrl + encodeURIComponent(id) : addressOf(element);
  return url && paragraph(link(`Video on ${site}`, url));
}

function instagram(element: HtmlElement): string {
  const id = dataText(element, 'instagram_id');
  const url = id ? `https://www.instagram.com/p/${encodeURIComponent(id)}/` : addressOf(element);
  return url && paragraph(link('Post on Instagram', url));
}

function gist(element: HtmlElement): string {
  const markup = dataText(element, 'innerHTML') || DomUtils.getInnerHTML(element);
  const url = /https:\/\/gist\.github\.com\/[\w-]+\/[\da-f]+/.exec(markup)?.[0];
  return url ? paragraph(link('Code on GitHub', url)) : '';
}

function formula(element: HtmlElement): string {
  const expression = dataText(element, 'persistentExpression');
  return expression && `<pre><code>${escaped(expression)}</code></pre>`;
}
