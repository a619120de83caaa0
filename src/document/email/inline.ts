import sanitizeHtml from 'sanitize-html';
import { type MediaFile, parseMediaPath } from '../../lib/media.ts';
import { absoluteHref, inlineHtml } from '../markdown/inline-html.ts';
import type { Inline } from '../markdown/tree.ts';
import { COLOURS, MONO, SANS, TONES } from './look.ts';

/** Where in an e-mail something stands. */
export interface Place {
  /** The page. */
  baseUrl: string;
  accent: string;
  /** The accent as a background. */
  soft: string;
  /** The room for a picture, in pixels. */
  width: number;
  /** The CVE ids to mark, once in each paragraph. */
  knownExploited: readonly string[];
}

const CODE = `font:0.82em ${MONO};background-color:${COLOURS.sunken}`;
const MARK = `font:bold 11px ${SANS};color:${TONES.danger[0]};background-color:${TONES.danger[1]};padding:2px 5px;border-radius:4px;white-space:nowrap`;

/** A transparent chart needs a backing in dark mode, and Gmail inverts a colour but no gradient. */
export const BACKING = { backgroundColor: '#fff', backgroundImage: 'linear-gradient(#fff,#fff)' };

// The grey of the alt text can be read whether or not it is inverted.
const PICTURE = `max-width:100%;height:auto;vertical-align:top;font:14px/20px ${SANS};color:#6b7280;background-color:${BACKING.backgroundColor};background-image:${BACKING.backgroundImage};border-radius:4px`;

/** The page's own HTML for running text, sanitised, with styles in place of its classes. */
export function styledInline(content: Inline[], place: Place): { __html: string } {
  const html = inlineHtml(content, {
    target: 'full',
    baseUrl: undefined,
    unmarked: new Set(place.knownExploited),
  });
  if (!html.includes('<')) return { __html: html };

  const __html = sanitizeHtml(html, {
    allowedTags: ['a', 'br', 'code', 'del', 'em', 'img', 'span', 'strong', 'sup'],
    allowedAttributes: {
      '*': ['style', 'class'],
      a: ['href', 'rel'],
      img: ['src', 'alt', 'width'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    parseStyleAttributes: false,
    transformTags: {
      a: (_, attributes) => link(attributes, place),
      img: (_, attributes) => picture(attributes, place),
      code: () => tag('code', { style: CODE }),
      sup: () => tag('sup', { style: `font:bold 11px ${SANS}` }),
      span: (_, attributes) =>
        attributes.class === 'struck'
          ? tag('del')
          : tag('span', { class: 'wd-danger', style: MARK }),
    },
  });
  return { __html };
}

/** A logo's size when it is `height` high, or lower if it would be wider than `widest`. */
export function logoSize(
  logo: Pick<MediaFile, 'width' | 'height'>,
  height: number,
  widest: number,
): { width: number; height: number } {
  const scale = Math.min(height / logo.height, widest / logo.width);
  return { width: Math.ceil(logo.width * scale), height: Math.ceil(logo.height * scale) };
}

function link({ href = '', rel }: sanitizeHtml.Attributes, place: Place): sanitizeHtml.Tag {
  // Not every mail program can jump to a footnote.
  if (href.startsWith('#fn_')) return tag('span');

  return tag('a', {
    href: absoluteHref(href, place.baseUrl),
    ...(rel?.includes('sponsored') && { rel: 'sponsored' }),
    style: `color:${place.accent}`,
  });
}

/** Outlook obeys `width` and nothing else. Without a height, a blocked picture leaves no hole. */
function picture({ src = '', alt = '' }: sanitizeHtml.Attributes, place: Place): sanitizeHtml.Tag {
  return tag('img', {
    src: absoluteHref(src, place.baseUrl),
    alt,
    width: String(Math.min(parseMediaPath(src)?.width ?? 0, place.width)),
    style: PICTURE,
  });
}

function tag(tagName: string, attribs: sanitizeHtml.Attributes = {}): sanitizeHtml.Tag {
  return { tagName, attribs };
}
