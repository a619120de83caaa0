import { ArrowUp, Bookmark, EyeOff, History, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import { cvePath } from '../../lib/urls.ts';
import { scoreInWords } from '../../ui/cve/score.tsx';
import { Badge } from '../components/index.ts';
import { GENRE_LABELS } from './labels.ts';

const SHOWN_CVES = 3;

/** What is special about the open story. */
export function StoryMarks({ row }: { row: DeskRow }): ReactNode {
  const cves = [...new Set([...row.knownExploited, ...row.cves])];

  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs empty:hidden [&>a]:py-1">
      <StoryBadges row={row} />
      {row.coverage.length === 0 &&
        row.earlier?.slice(0, 2).map(({ issueNumber, url, through }) => (
          <a
            key={through}
            href={url}
            target="_blank"
            rel="noreferrer"
            className="link wrap-anywhere"
          >
            Earlier on {through}
            {issueNumber ? `: #${issueNumber}` : ''}
          </a>
        ))}
      {cves.slice(0, SHOWN_CVES).map((id) => (
        <a
          key={id}
          href={cvePath(id)}
          target="_blank"
          rel="noreferrer"
          className="text-muted hover:underline"
        >
          <span className="font-mono">{id}</span>
          <CveMarks id={id} row={row} />
        </a>
      ))}
      {cves.length > SHOWN_CVES && (
        <span className="text-muted">and {cves.length - SHOWN_CVES} more</span>
      )}
    </div>
  );
}

function CveMarks({ id, row }: { id: string; row: DeskRow }): ReactNode {
  const { rejected, cvss, ssvc } = row.records?.find((record) => record.id === id) ?? {};
  const alarm =
    (row.knownExploited.includes(id) && 'known exploited') ||
    (rejected && 'rejected') ||
    (ssvc?.exploitation === 'active' && `exploited, says ${ssvc.source}`);

  return (
    <>
      {cvss && <span title={scoreInWords(cvss)}> CVSS {cvss.score.toFixed(1)}</span>}
      {alarm && <span className="font-medium text-danger"> {alarm}</span>}
      {!alarm && ssvc?.exploitation === 'poc' && ', public proof of concept'}
    </>
  );
}

export function StoryBadges({ row }: { row: DeskRow }): ReactNode {
  return (
    <>
      {row.followUp && <Badge tone="danger">Follow-up</Badge>}
      {row.saved && (
        <Badge tone="accent">
          <Inbox />
          Saved
        </Badge>
      )}
      {row.kept && (
        <Badge tone="accent">
          <Bookmark />
          {row.kept === 'due' ? 'Kept for this issue' : 'Kept for next week'}
        </Badge>
      )}
      {row.boostedBy && (
        <Badge tone="success" className="max-w-full">
          <ArrowUp />
          <span className="truncate">Boosted: {row.boostedBy}</span>
        </Badge>
      )}
      {row.genre !== 'report' && <Badge title={row.genreReason}>{GENRE_LABELS[row.genre]}</Badge>}
      {row.hidden && (
        <Badge tone="warning" title={row.heldBack ?? undefined}>
          <EyeOff />
          {row.heldBack ? 'Held back from the public' : 'Hidden from the public'}
        </Badge>
      )}
      {row.coverage.slice(0, 3).map(({ issueNumber, url, through }) => (
        <a
          key={issueNumber}
          href={url}
          target="_blank"
          rel="noreferrer"
          title={`By ${through}`}
          className="link relative inline-flex min-h-6 items-center gap-1 font-medium text-xs"
        >
          <History className="size-3" />
          {issueNumber ? `Covered in #${issueNumber}` : 'Covered'}
        </a>
      ))}
    </>
  );
}
