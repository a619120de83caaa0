import { isDefanged } from '../../lib/defang.ts';
import { parseMediaPath } from '../../lib/media.ts';
import { unwrapLink } from '../../lib/unwrap-link.ts';
import { safeUrl } from '../../lib/urls.ts';
import { withAddressesLinked } from './addresses.ts';
import { separated, withLead } from './build.ts';
import { isVisible } from './nest.ts';
import {
  type Footnote,
  type Image,
  type Inline,
  inlineText,
  joinRuns,
  type MarkdownBlock,
  type Table,
  textRun,
} from './tree.ts';

/** The address, if a reader may be sent there: the web, mail, a telephone or this site. */
export function liveHref(href: string): string | undefined {
  if (isDefanged(href)) return undefined;
  if (/^(?:#|\/(?![/\\])|tel:)[^\s\p{Cc}]*$/iu.test(href)) return href;
  return safeUrl(unwrapLink(href.replace(/^\/\//, 'https://')));
}

/** Nothing is loaded from another host, so a foreign picture is a labelled link, as is ours in text. */
export function imageAsLink(image: Image): Inline[] {
  const { alt, target, link, bold, italic, strike } = image;
  const marks = { bold, italic, strike };
  const label = textRun(alt.trim() ? `Image: ${alt.trim()}` : 'Image', marks);
  const caption = captionOf(image);

  return [
    { ...label, link: link ?? (liveHref(target.href) ? target : undefined) },
    ...(caption ? [textRun(` – ${caption}`, marks)] : []),
  ];
}

/** Only our own pictures have one. */
export function captionOf({ target }: Image): string {
  return (parseMediaPath(target.href) && target.title?.trim()) || '';
}

/** A caption is plain text, in which web addresses are links. */
export function captionRuns(image: Image): Inline[] {
  const { sponsored } = image.target;
  return joinRuns(withAddressesLinked(textRun(captionOf(image)))).map((run) =>
    run.link ? { ...run, link: { ...run.link, sponsored } } : run,
  );
}

/** A longer heading is not repeated in every row. */
const LONGEST_LABEL = 40;

/** A line for each row, in which each cell stands behind its column's heading. */
export function tableAsText(
  { rows: [header = [], ...body] }: Table,
  between?: Inline,
): MarkdownBlock[] {
  const labels = header.map((cell) => {
    const label = inlineText(cell).trim().replace(/:$/, '');
    const isPlain = cell.every((run) => run.type === 'text' && !run.link);
    return isPlain && label.length <= LONGEST_LABEL ? label : '';
  });

  const labelled = body.map((row) =>
    row.flatMap((cell, column) => {
      if (!cell.some(isVisible)) return [];
      return [labels[column] ? [textRun(`${labels[column]}: `), ...cell] : cell];
    }),
  );

  // The heading of an empty column, or one that is no label, would be lost otherwise.
  const unused = header.filter(
    (_, column) => !labels[column] || !body.some((row) => row[column]?.some(isVisible)),
  );
  return [unused.filter((cell) => cell.some(isVisible)), ...labelled]
    .filter((cells) => cells.length > 0)
    .map((cells) => ({ type: 'paragraph', content: separated(cells, between) }));
}

/** For targets in which nothing can jump to a footnote and back. */
export function footnoteAsText({ label, blocks }: Footnote): MarkdownBlock[] {
  return withLead([textRun(`[${label}] `)], blocks);
}
