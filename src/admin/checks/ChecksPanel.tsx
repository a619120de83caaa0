import { ChevronRight, CircleCheck, CircleHelp, RefreshCw, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Check, Place } from '../../contract/checks.ts';
import type { IssueStatus } from '../../contract/issues.ts';
import { counted } from '../../lib/text.ts';
import { Button, LoadError, Loading } from '../components/index.ts';
import { FactActions } from './FactActions.tsx';
import { SUMMED } from './summed.ts';
import { useChecks } from './use-checks.ts';

const WHAT_IT_MEANS: Record<IssueStatus, string> = {
  draft: 'You can still publish.',
  scheduled: 'It goes out on time all the same.',
  published: 'The issue is live: what you mend reaches readers with Update Newsletter.',
};

const FOLDED_FROM = 3;

interface Props {
  issueId: number;
  /** Each saved version is checked anew. */
  version: number;
  status: IssueStatus;
  /** How many lines are shown until the others are asked for. */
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
  ...list
}: ListProps & Pick<Props, 'status' | 'atFirst'> & { isFetchingLinks: boolean }): ReactNode {
  const warnings = checks.filter(({ code }) => code !== 'UNCHECKED_LINK');
  const unchecked = checks.filter(({ code }) => code === 'UNCHECKED_LINK');
  const links = counted(unchecked.length, 'link');

  const lines = linesOf(warnings);
  const later = lines.slice(atFirst).flat();

  return (
    <div className="space-y-1">
      <p role="status" className="flex items-center gap-2 py-1 font-medium">
        {warnings.length === 0 && <CircleCheck className="size-4 shrink-0 text-success" />}
        {warnings.length === 0
          ? 'No warnings.'
          : `${counted(warnings.length, 'warning')}. ${WHAT_IT_MEANS[status]}`}
      </p>
      {warnings.length > 0 && <CheckList checks={lines.slice(0, atFirst).flat()} {...list} />}
      {later.length > 0 && (
        <Fold label={`${later.length} more`}>
          <CheckList checks={later} {...list} />
        </Fold>
      )}

      {unchecked.length > 0 && isFetchingLinks && (
        <p className="py-1.5 text-muted text-small">Checking {links}...</p>
      )}
      {unchecked.length > 0 && !isFetchingLinks && (
        <Fold label={`${links} not checked`}>
          <CheckList checks={unchecked} {...list} />
        </Fold>
      )}
    </div>
  );
}

/** The checks that share a line, with the issue's own before the site's. */
function linesOf(checks: Check[]): Check[][] {
  const isOfSite = ({ place }: Check): number => Number(place.field === 'settings');
  const sorted = checks.toSorted((a, b) => isOfSite(a) - isOfSite(b));
  const lines = Map.groupBy(sorted, (check) => (SUMMED[check.code] ? check.code : check));

  return [...lines.values()].flatMap((alike) =>
    alike.length >= FOLDED_FROM ? [alike] : alike.map((check) => [check]),
  );
}

function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary className="check-line text-muted">
        <ChevronRight />
        {label}
      </summary>
      {children}
    </details>
  );
}

function CheckList({ checks, ...list }: ListProps): ReactNode {
  return (
    <ul>
      {linesOf(checks).map((line) => {
        const [first] = line;
        if (!first) return null;
        if (line.length === 1) return <CheckLine key={first.message} check={first} {...list} />;

        return (
          <li key={first.code}>
            <details className="fold">
              <summary className="check-line">
                <TriangleAlert className="text-warning" />
                <span className="flex-1">{SUMMED[first.code]?.(line.length)}</span>
                <ChevronRight className="text-muted" />
              </summary>
              <ul className="ml-2 border-l pl-4">
                {line.map((check) => (
                  <CheckLine key={check.message} check={check} {...list} />
                ))}
              </ul>
            </details>
          </li>
        );
      })}
    </ul>
  );
}

function CheckLine({
  check: { code, message, place, nearest },
  issueId,
  onGoTo,
}: Omit<ListProps, 'checks'> & { check: Check }): ReactNode {
  return (
    <li>
      <button type="button" className="check-line" onClick={() => onGoTo(place)}>
        {code === 'UNCHECKED_LINK' ? (
          <CircleHelp className="text-muted" />
        ) : (
          <TriangleAlert className="text-warning" />
        )}
        <span className="min-w-0 flex-1 wrap-anywhere">{message}</span>
      </button>
      {code === 'UNSOURCED_FACT' && (
        <FactActions issueId={issueId} place={place} nearest={nearest} />
      )}
    </li>
  );
}
