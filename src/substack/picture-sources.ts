import { DomUtils, parseDocument } from 'htmlparser2';
import type { HtmlElement, HtmlNode } from '../document/markdown/html/dom.ts';
import { isWebUrl } from '../lib/urls.ts';
import { dataText, find, wordsOf } from './markup.ts';

/** Substack's first picture host. It now answers only to Substack's CDN. */
const CLOSED_BUCKET = /^https?:\/\/bucketeer-[\w-]+\.s3[\w.-]*\.amazonaws\.com\//;
const OPEN_BUCKET = /^https?:\/\/substack-post-media\.s3[\w.-]*\.amazonaws\.com\//;

const CDN = 'https://substackcdn.com/image/fetch';

export interface PostPicture {
  /** Where the same picture may be had, the best first. */
  sources: string[];
  caption: string;
}

/** The address itself, or the CDN's around it where that alone still works. */
export function openAddress(url: string): string {
  return CLOSED_BUCKET.test(url) ? `${CDN}/f_auto/${encodeURIComponent(url)}` : url;
}

/** Unless the author chose a target, the link around a picture leads to a larger copy of it. */
export function isCopy(target: string): boolean {
  return /\/image\/fetch\/|\.(png|jpe?g|gif|webp|heic|avif)$/i.test(target);
}

/** The addresses that the export gives for an `img` and the link `around` it, the closed host's last. */
export function sourcesOf(img: HtmlElement, around = ''): string[] {
  const given = [img.attribs.src ?? '', dataText(img, 'src')];
  const all = [...given, around.includes('/image/fetch/') ? around : ''].filter(isWebUrl);

  const isClosed = (url: string): number => Number(CLOSED_BUCKET.test(url));
  return [...new Set(all)].sort((a, b) => isClosed(a) - isClosed(b));
}

/** What a post's HTML knows of the picture at an address, beyond what its issue says. */
export function picturesOfPost(html: string): (url: string) => PostPicture {
  const known = new Map<string, PostPicture>();
  const document = parseDocument(html);
  const around = firstImageIn('a', document.children);
  const figures = firstImageIn('figure', document.children);

  for (const img of DomUtils.getElementsByTagName('img', document)) {
    const figure = figures.get(img);
    const sources = sourcesOf(img, around.get(img)?.attribs.href);
    const picture = { sources, caption: figure ? wordsOf(find(figure, 'figcaption')) : '' };
    for (const url of sources) known.set(url, picture).set(openAddress(url), picture);
  }

  return (url) => {
    const { sources = [url], caption = '' } = known.get(url) ?? {};
    return {
      sources: [...new Set([...sources.map(openAddress), ...scaledCopies(sources)])],
      caption,
    };
  };
}

/** For an original that is too large, or is a HEIC. */
function scaledCopies(sources: string[]): string[] {
  return sources
    .filter((url) => CLOSED_BUCKET.test(url) || OPEN_BUCKET.test(url))
    .map((url) => `${CDN}/w_1456,c_limit,f_auto/${encodeURIComponent(url)}`);
}

/** The elements of that name, by the first picture in each. */
function firstImageIn(name: string, nodes: HtmlNode[]): Map<HtmlElement | null, HtmlElement> {
  const elements = DomUtils.getElementsByTagName(name, nodes);
  return new Map(elements.map((element) => [find(element, 'img'), element]));
}
