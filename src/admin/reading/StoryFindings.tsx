import { ChevronDown, Scale, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Disagreement, RelatedEntry } from '../../contract/facts.ts';
import { formatDay } from '../../lib/dates.ts';
import { cvePath } from '../../lib/urls.ts';
import { useQuery } from '../api/index.ts';
import { SourcePassage } from './SourcePassage.tsx';

interface Props {
  groupId: number;
  toldCves: string[];
}

/** What no single article says: where the outlets disagree, and what CISA lists for the product. */
export function StoryFindings({ groupId: id, toldCves }: Props): ReactNode {
  const { data } = useQuery('GET /api/admin/desk/groups/:id/findings', { params: { id } });
  const entries = data?.knownExploited.filter(({ cveId }) => !toldCves.includes(cveId)) ?? [];

  return (
    <div className="space-y-2 rounded-lg border px-3 py-2.5 text-small empty:hidden">
      {data?.disagreements.map(({ sides }) => (
        <Differing key={sides.map(({ value }) => value).join()} sides={sides} />
      ))}
      {entries.length > 0 && <Exploited entries={entries} />}
    </div>
  );
}

function Differing({ sides }: Disagreement): ReactNode {
  return (
    <details className="group">
      <summary className="flex list-none gap-2">
        <Scale className="mt-0.5 size-4 shrink-0 text-warning" />
        <span className="flex-1">
          <span className="font-medium">The outlets disagree:</span>{' '}
          {sides.map(({ figure }) => figure).join(' or ')} {sides[0]?.counted}
        </span>
        <ChevronDown className="mt-0.5 size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      {sides.map((side) => (
        <p key={side.source} className="mt-2 pl-6">
          <SourcePassage {...side} />
        </p>
      ))}
    </details>
  );
}

function Exploited({ entries }: { entries: RelatedEntry[] }): ReactNode {
  return (
    <div className="flex gap-2">
      <ShieldAlert className="mt-0.5 size-4 shrink-0 text-danger" />
      <div className="min-w-0 space-y-1">
        <p className="font-medium">Recently listed by CISA as exploited</p>
        <ul className="space-y-1">
          {entries.map(({ cveId, name, dateAdded, isReported }) => (
            <li key={cveId}>
              <a href={cvePath(cveId)} target="_blank" rel="noreferrer" className="link">
                {cveId}
              </a>{' '}
              {name}{' '}
              <span className="text-muted">
                · <span className="whitespace-nowrap">{formatDay(dateAdded, 'short')}</span>
                {!isReported && ' · same product, but no report names this id'}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
