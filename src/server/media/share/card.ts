import { escapeUTF8 } from 'entities/escape';
import type { Font } from 'fontkitten';
import { SHARE_HEIGHT, SHARE_WIDTH, type SharedIssue } from '../../../document/share-picture.ts';
import type { SiteIdentity } from '../../../document/site.ts';
import { issueLabel, numberBeside } from '../../../lib/issue-number.ts';
import { type Box, drawable, typeset, widthOf } from './typeset.ts';

export interface Logo {
  /** A `data:` address. */
  href: string;
  width: number;
  height: number;
}

const PAPER = '#fafaf8';
const INK = '#16191e';
const MUTED = '#565c66';
const RULE = '#d6d6cf';

const LEFT = 96;
const RIGHT = SHARE_WIDTH - 80;
const LOGO_HEIGHT = 60;
const TITLE_MIDDLE = 322;
const LINE_HEIGHT = 1.14;
const FOOT_SIZE = 32;

const TITLE: Box = {
  width: RIGHT - LEFT,
  sizes: [
    [104, 2],
    [88, 2],
    [76, 3],
    [64, 4],
    [52, 5],
  ],
};

/** The share picture as SVG. Link previews print the title too, so one that can't be drawn may go. */
export function shareCard(
  font: Font,
  site: SiteIdentity,
  issue: SharedIssue,
  logo: Logo | undefined,
): string {
  const host = new URL(site.url).host;
  const label = issueLabel(numberBeside(issue));
  const title = drawable(font, issue.title);
  const name = drawable(font, site.name);

  const logoWidth = logo ? Math.min((LOGO_HEIGHT * logo.width) / logo.height, 320) : LOGO_HEIGHT;
  const nameLeft = LEFT + logoWidth + 20;
  const hostLeft = LEFT + widthOf(font, label) * FOOT_SIZE + 40;

  function line(text: string, room: number, size: number, attributes: string): string {
    const [fitted = ''] = typeset(font, text, { width: room, sizes: [[size, 1]] }).lines;
    return `<text font-size="${size}" ${attributes}>${escapeUTF8(fitted)}</text>`;
  }

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SHARE_WIDTH}" height="${SHARE_HEIGHT}" fill="${INK}">
    <rect width="100%" height="100%" fill="${PAPER}"/>
    <rect width="24" height="100%" fill="${site.accent}"/>
    ${logo ? picture(logo, logoWidth) : shield(site.accent)}
    ${line(name || host, RIGHT - nameLeft, 38, `x="${nameLeft}" y="103"`)}
    ${headline(font, title || label || name || host)}
    <rect x="${LEFT}" y="516" width="${RIGHT - LEFT}" height="2" fill="${RULE}"/>
    ${line(title && label, RIGHT - LEFT, FOOT_SIZE, `x="${LEFT}" y="572"`)}
    ${line(host, RIGHT - hostLeft, FOOT_SIZE, `x="${RIGHT}" y="572" text-anchor="end" fill="${MUTED}"`)}
  </svg>`;
}

function headline(font: Font, text: string): string {
  const { size, lines } = typeset(font, text, TITLE);
  const step = size * LINE_HEIGHT;
  // A line of lower-case letters has its middle about a third of its size above its baseline.
  const first = TITLE_MIDDLE - (step * (lines.length - 1)) / 2 + size * 0.3;

  return lines
    .map(
      (words, index) =>
        `<text x="${LEFT}" y="${first + index * step}" font-size="${size}">${escapeUTF8(words)}</text>`,
    )
    .join('');
}

function picture({ href }: Logo, width: number): string {
  return `<image href="${href}" x="${LEFT}" y="60" width="${width}" height="${LOGO_HEIGHT}"/>`;
}

function shield(accent: string): string {
  return `<g transform="translate(${LEFT - 5} 60) scale(${LOGO_HEIGHT / 32})">
    <path fill="${accent}" d="M16 1 3 5.5V15c0 7.5 5 13 13 16 8-3 13-8.5 13-16V5.5Z"/>
    <path fill="#fff" fill-rule="evenodd" d="M7 15q9-11 18 0-9 11-18 0Zm6 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0Z"/>
  </g>`;
}
