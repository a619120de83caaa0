import type { ReactNode } from 'react';
import { matchCves } from '../lib/cve.ts';
import { cvePath } from '../lib/urls.ts';

interface LinkProps {
  id: string;
  knownExploited: boolean;
  /** The id as a text spells it. */
  written?: string;
}

export function CveLink({ id, knownExploited, written = id }: LinkProps): ReactNode {
  return (
    <span>
      <a href={cvePath(id)} className="cve-link">
        {written}
      </a>
      {knownExploited && (
        <>
          {' '}
          <span className="exploited-mark">Known exploited</span>
        </>
      )}
    </span>
  );
}

interface TextProps {
  text: string;
  knownExploited: readonly string[];
}

/** Plain text in which each CVE id links to its page. */
export function TextWithCves({ text, knownExploited }: TextProps): ReactNode {
  const pieces: ReactNode[] = [];
  let position = 0;

  for (const { id, start, end } of matchCves(text)) {
    pieces.push(
      text.slice(position, start),
      <CveLink
        key={start}
        id={id}
        written={text.slice(start, end)}
        knownExploited={knownExploited.includes(id)}
      />,
    );
    position = end;
  }
  return [...pieces, text.slice(position)];
}
