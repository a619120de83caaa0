import type { ReactNode } from 'react';
import { formatCount } from './numbers.ts';

interface RankingProps {
  headings: [name: string, count: string];
  rows: { key: string; name: ReactNode; count: number }[];
}

/** A table of counts, each with a bar beside it. */
export function Ranking({ headings, rows }: RankingProps): ReactNode {
  const highest = Math.max(1, ...rows.map((row) => row.count));

  return (
    <table className="w-full table-fixed">
      <thead className="text-muted text-xs">
        <tr>
          <th className="pb-1 text-left font-medium">{headings[0]}</th>
          <th className="w-2/5 pb-1 text-right font-medium sm:w-1/3">{headings[1]}</th>
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ key, name, count }) => (
          <tr key={key}>
            <td className="py-2 pr-4 wrap-anywhere">{name}</td>
            <td>
              <div className="flex items-center gap-2">
                <div className="h-1.5 flex-1 rounded-full bg-sunken">
                  <div
                    className="h-full rounded-full bg-accent/70"
                    style={{ width: `${(100 * count) / highest}%` }}
                  />
                </div>
                <span className="min-w-12 text-right font-medium tabular-nums">
                  {formatCount(count)}
                </span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
