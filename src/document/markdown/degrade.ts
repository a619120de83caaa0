import { isDefanged } from '../../lib/defang.ts';
import { safeUrl } from '../../lib/urls.ts';
import { isVisible } from './nest.ts';
import {
  type Block,
  type Image,
  type Inline,
  inlineText,
  paragraph,
  type Table,
  textRun,
} from './tree.ts';

/** The address, if a reader may be sent there: the web, mail, a telephone or this site. */
export function liveHref(href: string): string | undefined {
  if (isDefanged(href)) return undefined;
  if (/^(?:#|\/(?![/\\])|tel:)[^\s\p{Cc}]*$/iu.test(href)) return href;
  return safeUrl(href.replace(/^\/\//, 'https://'));
}

/** Nothing is loaded from another host, so an image is a labelled link. */
export function imageAsLink({ alt, target, link, bold, italic, strike }: Image): Inline[] {
  const marks = { bold, italic, strike };
  const label = textRun(alt.trim() ? `Image: ${alt.trim()}` : 'Image', marks);
  return [{ ...label, link: link ?? (liveHref(target.href) ? target : undefined) }];
}

/** A paragraph for each row, in which each cell stands behind its column's heading. */
export function tableAsText({ rows: [header = [], ...body] }: Table): Block[] {
  const labelled = body.map((row) =>
    row.flatMap((cell, column) => {
      const label = header[column] ?? [];
      if (!cell.some(isVisible)) return [];
      if (!label.some(isVisible)) return [cell];
      return [[...label, textRun(inlineText(label).trimEnd().endsWith(':') ? ' ' : ': '), ...cell]];
    }),
  );

  // The heading of an empty column would be lost otherwise.
  const unused = header.filter((_, column) => !body.some((row) => row[column]?.some(isVisible)));
  return [unused.filter((cell) => cell.some(isVisible)), ...labelled]
    .filter((cells) => cells.length > 0)
    .map((cells) =>
      paragraph(...cells.flatMap((cell): Inline[] => [{ type: 'break' }, ...cell]).slice(1)),
    );
}
