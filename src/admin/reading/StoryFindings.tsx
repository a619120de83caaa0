import { Scale, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import type { Disagreement, RelatedEntry } from '../../contract/facts.ts';
import { formatDay } from '../../lib/dates.ts';
import { cvePath } from '../../lib/urls.ts';
import { useQuery } from '../api/index.ts';

/** What no single article says: where the outlets disagree, and what CISA lists for the product. */
export function StoryFindings({ row: { groupId } }: { row: Pick<DeskRow, 'groupId'> }): ReactNode {
  const { data } = useQuery(
    'GET /api/admin/desk/groups/:id/findings',
    groupId ? { params: { id: groupId } } : null,
  );
  if (!data || data.disagreements.length + data.knownExploited.length === 0) return null;

  return (
    <div className="my-4 space-y-2 rounded-lg bg-sunken p-3 text-small">
      {data.disagreements.map(({ sides }) => (
        <Differing key={sides.map(({ value }) => value).join()} sides={sides} />
      ))}
      {data.knownExploited.length > 0 && <Exploited entries={data.knownExploited} />}
    </div>
  );
}

function Differing({ sides }: Disagreement): ReactNode {
  return (
    <div className="flex gap-2">
      <Scale className="mt-0.5 size-4 shrink-0 text-warning" />
      <details className="min-w-0">
        <summary>
          <span className="font-medium">The outlets disagree:</span>{' '}
          {sides.map(({ figure }) => figure).join(' or ')}
        </summary>
        {sides.map(({ source, text }) => (
          <p key={source} className="mt-2 wrap-anywhere">
            <span className="font-medium">{source}:</span>{' '}
            <span className="text-muted">{text}</span>
          </p>
        ))}
      </details>
    </div>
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
              <a href={cvePath(cveId)} target="_blank" rel="noreferrer" className="underline">
                {cveId}
              </a>{' '}
              {name}{' '}
              <span className="text-muted">
                ({formatDay(dateAdded, 'short')}
                {!isReported && '; same product, but no report names this id'})
              </span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
