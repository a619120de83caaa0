import type { ReactNode } from 'react';
import { formatFigure } from './figures.ts';

interface Row {
  key: string | number;
  name: ReactNode;
  figures: (number | null)[];
}

interface Props {
  headings: string[];
  rows: Row[];
  totals?: (number | null)[];
}

/** A name, and figures beside it. */
export function FigureTable({ headings: [first, ...headings], rows, totals }: Props): ReactNode {
  const cellsOf = (figures: Row['figures']): ReactNode =>
    headings.map((heading, column) => (
      <td key={heading} className="py-2 pl-3 text-right align-top tabular-nums">
        {formatFigure(figures[column])}
      </td>
    ));

  return (
    <table className="w-full">
      <thead className="text-muted text-xs">
        <tr>
          <th className="pb-1.5 text-left align-bottom font-medium">{first}</th>
          {headings.map((heading) => (
            <th key={heading} className="w-20 pb-1.5 pl-3 text-right align-bottom font-medium">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, figures }) => (
          <tr key={key} className="break-inside-avoid border-t">
            <th scope="row" className="py-2 text-left font-normal wrap-anywhere">
              {name}
            </th>
            {cellsOf(figures)}
          </tr>
        ))}
        {totals && (
          <tr className="border-t border-line-strong font-semibold">
            <th scope="row" className="py-2 text-left font-semibold">
              Total
            </th>
            {cellsOf(totals)}
          </tr>
        )}
      </tbody>
    </table>
  );
}
