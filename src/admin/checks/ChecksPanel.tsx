import { ChevronRight, CircleCheck, CircleHelp, RefreshCw, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Check, Place } from '../../contract/checks.ts';
import { counted } from '../../lib/text.ts';
import { Button, LoadError, Loading } from '../components/index.ts';
import { useChecks } from './use-checks.ts';

interface Props {
  issueId: number;
  /** Each saved version is checked anew. */
  version: number;
  onGoTo(place: Place): void;
  /** Told how many warnings there are. */
  onCount(count: number): void;
}

export function ChecksPanel({ issueId, version, onGoTo, onCount }: Props): ReactNode {
  const { data: checks, error, isFetchingLinks, reload } = useChecks(issueId, version);

  const count = checks?.filter(({ code }) => code !== 'UNCHECKED_LINK').length ?? 0;
  useEffect(() => onCount(count), [onCount, count]);

  return (
    <div className="space-y-3">
      {error && <LoadError title="The checks could not be run" error={error} onRetry={reload} />}
      {!error && !checks && <Loading>Checking...</Loading>}
      {!error && checks && (
        <Findings checks={checks} isFetchingLinks={isFetchingLinks} onGoTo={onGoTo} />
      )}
      <Button size="small" icon={RefreshCw} pending={isFetchingLinks} onClick={reload}>
        Check again
      </Button>
    </div>
  );
}

interface ListProps extends Pick<Props, 'onGoTo'> {
  checks: Check[];
}

function Findings({
  checks,
  isFetchingLinks,
  onGoTo,
}: ListProps & { isFetchingLinks: boolean }): ReactNode {
  const warnings = checks.filter(({ code }) => code !== 'UNCHECKED_LINK');
  const unchecked = checks.filter(({ code }) => code === 'UNCHECKED_LINK');
  const links = counted(unchecked.length, 'link');

  return (
    <div className="space-y-2">
      <p role="status" className="flex items-center gap-2 font-medium">
        {warnings.length === 0 && <CircleCheck className="size-4 shrink-0 text-success" />}
        {warnings.length === 0
          ? 'No warnings.'
          : `${counted(warnings.length, 'warning')}. You can still publish.`}
      </p>
      {warnings.length > 0 && <CheckList checks={warnings} onGoTo={onGoTo} />}

      {unchecked.length > 0 && isFetchingLinks && <p className="text-muted">Checking {links}...</p>}
      {unchecked.length > 0 && !isFetchingLinks && (
        <details>
          <summary className="py-1 text-muted">{links} not checked</summary>
          <CheckList checks={unchecked} onGoTo={onGoTo} />
        </details>
      )}
    </div>
  );
}

function CheckList({ checks, onGoTo }: ListProps): ReactNode {
  return (
    <ul className="-mx-2">
      {checks.map(({ code, message, place }) => (
        <li key={message}>
          <button
            type="button"
            className="flex w-full gap-2.5 rounded-md p-2 text-left hover:bg-sunken"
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
        </li>
      ))}
    </ul>
  );
}
