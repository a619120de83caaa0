import type { CSSProperties, ReactNode } from 'react';
import type { Inline } from '../markdown/tree.ts';
import { type Place, styledInline } from './inline.ts';
import { COLOURS } from './look.ts';

// Outlook pads and rules only table cells, so whatever has an edge is a table.

interface RowsProps {
  /** The space above it. */
  gap?: number;
  /** As wide as its content, in place of the whole column. */
  snug?: boolean;
  /** It holds data, and so is a table to a screen reader too. */
  isData?: boolean;
  children: ReactNode;
}

/** It sets its width and border itself, or a service's template would. */
export function Rows({ gap = 0, snug, isData, children }: RowsProps): ReactNode {
  // Outlook is unsure of a table's margin, but a table of data can't have an empty row.
  const isSpaced = gap > 0 && !isData;

  return (
    <table
      role={isData ? undefined : 'presentation'}
      cellSpacing={0}
      style={{ width: snug ? 'auto' : '100%', border: 0, marginTop: isData ? gap : undefined }}
    >
      {isSpaced && (
        <tr>
          <td height={gap} style={{ padding: 0 }} />
        </tr>
      )}
      {children}
    </table>
  );
}

interface BoxProps extends RowsProps {
  style: CSSProperties;
  /** The names under which dark mode knows its colours. */
  className?: string;
}

export function Box({ style, className, children, ...rows }: BoxProps): ReactNode {
  return (
    <Rows {...rows}>
      <tr>
        <td className={className} style={style}>
          {children}
        </td>
      </tr>
    </Rows>
  );
}

interface LineProps {
  as?: 'p' | 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6';
  type: CSSProperties;
  gap?: number;
  className?: string;
}

/** A paragraph or a heading. It takes running text, or else children. */
export function Line({
  as: Tag = 'p',
  type,
  gap = 0,
  className = type.color === COLOURS.muted ? 'wd-muted' : undefined,
  ...text
}: LineProps & ({ content: Inline[]; place: Place } | { children: ReactNode })): ReactNode {
  const inner =
    'content' in text ? { dangerouslySetInnerHTML: styledInline(text.content, text.place) } : text;
  return (
    <Tag className={className} style={{ margin: gap && `${gap}px 0 0`, ...type }} {...inner} />
  );
}

/** The place inside something whose edges take `pixels`. */
export function inset(place: Place, pixels: number): Place {
  return { ...place, width: Math.max(place.width - pixels, 40) };
}
