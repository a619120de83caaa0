import { ChevronRight, CircleCheck, CircleHelp, RefreshCw, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Check, Place } from '../../contract/checks.ts';
import type { IssueStatus } from '../../contract/issues.ts';
import { counted } from '../../lib/text.ts';
import { Button, LoadError, Loading } from '../components/index.ts';
import { FactActions } from './FactActions.tsx';
import { useChecks } from './use-checks.ts';

const WHAT_IT_MEANS: Record<IssueStatus, string> = {
  draft: 'You can still publish.',
  scheduled: 'It goes out on time all the same.',
  published: 'The issue is live: what you mend reaches readers with Update Newsletter.',
};

interface Props {
  issueId: number;
  /** Each saved version is checked anew. */
  version: number;
  status: IssueStatus;
  /** How many warnings are shown until the others are asked for. */
  atFirst?: number;
  onGoTo(place: Place): void;
  /** Told how many warnings there are. */
  onCount(count: number): void;
}

export function ChecksPanel({ issueId, version, onCount, ...shown }: Props): ReactNode {
  const { data: checks, error, isFetchingLinks, reload } = useChecks(issueId, version);

  const count = checks?.filter(({ code }) => code !== 'UNCHECKED_LINK').length ?? 0;
  useEffect(() => onCount(count), [onCount, count]);

  return (
    <div className="space-y-1">
      {error && <LoadError title="The checks could not be run" error={error} onRetry={reload} />}
      {!error && !checks && <Loading>Checking...</Loading>}
      {!error && checks && (
        <Findings issueId={issueId} checks={checks} isFetchingLinks={isFetchingLinks} {...shown} />
      )}
      <Button
        size="small"
        variant="ghost"
        className="-ml-2.5"
        icon={RefreshCw}
        pending={isFetchingLinks}
        onClick={reload}
      >
        Check again
      </Button>
    </div>
  );
}

interface ListProps extends Pick<Props, 'issueId' | 'onGoTo'> {
  checks: Check[];
}

function Findings({
  checks,
  status,
  atFirst = Number.POSITIVE_INFINITY,
  isFetchingLinks,
  issueId,
  onGoTo,
}: ListProps & Pick<Props, 'status' | 'atFirst'> & { isFetchingLinks: boolean }): ReactNode {
  const warnings = checks.filter(({ code }) => code !== 'UNCHECKED_LINK');
  const unchecked = checks.filter(({ code }) => code === 'UNCHECKED_LINK');
  const links = counted(unchecked.length, 'link');

  return (
    <div className="space-y-1">
      <p role="status" className="flex items-center gap-2 py-1 font-medium">
        {warnings.length === 0 && <CircleCheck className="size-4 shrink-0 text-success" />}
        {warnings.length === 0
          ? 'No warnings.'
          : `${counted(warnings.length, 'warning')}. ${WHAT_IT_MEANS[status]}`}
      </p>
      {warnings.length > 0 && (
        <CheckList checks={warnings.slice(0, atFirst)} issueId={issueId} onGoTo={onGoTo} />
      )}
      {warnings.length > atFirst && (
        <details>
          <summary className="py-1 font-medium text-small">
            {warnings.length - atFirst} more
          </summary>
          <CheckList checks={warnings.slice(atFirst)} issueId={issueId} onGoTo={onGoTo} />
        </details>
      )}

      {unchecked.length > 0 && isFetchingLinks && <p className="text-muted">Checking {links}...</p>}
      {unchecked.length > 0 && !isFetchingLinks && (
        <details>
          <summary className="py-1 text-muted text-small">{links} not checked</summary>
          <CheckList checks={unchecked} issueId={issueId} onGoTo={onGoTo} />
        </details>
      )}
    </div>
  );
}

function CheckList({ checks, issueId, onGoTo }: ListProps): ReactNode {
  return (
    <ul className="-mx-2 text-small">
      {checks.map(({ code, message, place, nearest }) => (
        <li key={message}>
          <button
            type="button"
            className="flex w-full gap-2.5 rounded-md px-2 py-1.5 text-left hover:bg-sunken"
            onClick={() => onGoTo(place)}
          >
            {code === 'UNCHECKED_LINK' ? (
              <CircleHelp className="mt-0.5 size-4 shrink-0 text-muted" />
            ) : (
              <TriangleAlert className="mt-0.5 size-4 shrink-0 text-warning" />
            )}
            <span className="min-w-0 flex-1 wrap-anywhere">{message}</span>
            <ChevronRight className="mt-0.5 size-4 shrink-0 text-muted" />
          </button>
          {code === 'UNSOURCED_FACT' && (
            <FactActions issueId={issueId} place={place} nearest={nearest} />
          )}
        </li>
      ))}
    </ul>
  );
}
