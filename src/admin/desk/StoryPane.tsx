import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { DeskRow, Run } from '../../contract/desk.ts';
import { hasSource } from '../../contract/made-from.ts';
import { counted } from '../../lib/text.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { api } from '../api/index.ts';
import { Badge, Button, LoadError, Loading, Time } from '../components/index.ts';
import { $currentBlocks } from '../editor/for-other-tabs.ts';
import { StoryReader } from '../reading/StoryReader.tsx';
import { useAfterGlance, useReading } from '../reading/use-reading.ts';
import { $showsDetails } from './choices.ts';
import { $filters, openRun } from './filters.ts';
import { isSideBySide, openInPane } from './open-story.ts';
import { PaneBar } from './PaneBar.tsx';
import {
  $desk,
  $openRow,
  advisoriesOf,
  isFresh,
  keyOf,
  markRead,
  PANE_ID,
  patchRow,
  turnsOf,
} from './rows.ts';
import { StoryDetails } from './StoryDetails.tsx';
import { StoryMarks } from './StoryMarks.tsx';
import { makeLead, quoteInDraft, storyInDraft } from './triage.ts';

/** The open story. It need not be in the list: an address or a toast may have named it. */
export function StoryPane({ storyKey }: { storyKey: string }): ReactNode {
  const { rows = [], loading: isListLoading } = useStore($desk);
  const draft = useStore($currentBlocks);
  const showsDetails = useStore($showsDetails);
  const { q } = useStore($filters);
  const scroller = useRef<HTMLElement>(null);

  const place = rows.findIndex((row) => keyOf(row) === storyKey);
  const listed = rows[place];
  const advisories = listed && advisoriesOf(listed);
  const groupId = advisories ? null : Number(storyKey) || null;
  const { data: reading, error, loading, reload } = useReading(groupId);
  const row = listed ?? reading?.row;

  useEffect(() => $openRow.set(row), [row]);

  // The next story is at hand before it is asked for.
  useReading(loading || place < 0 ? null : rows[place + 1]?.groupId);

  const reportIds = reading?.sources.flatMap(({ reportId }) => reportId ?? []) ?? [];
  useAfterGlance(listed?.seen === 'read' ? '' : reportIds.join(), () => {
    markRead(groupId);
    api('POST /api/admin/desk/reads', { body: { reportIds } }).catch(console.warn);
  });

  useEffect(() => {
    if (!reading || loading) return;

    const { groupId, title, excerpt, note, primarySource } = reading.row;
    patchRow(groupId, { title, excerpt, note, primarySource });
  }, [reading, loading]);

  useEffect(() => {
    if (!isSideBySide()) scroller.current?.focus({ preventScroll: true });
  }, []);

  const inDraft = row && storyInDraft(row, draft);
  return (
    <>
      <h2 className="sr-only lg:hidden">Desk</h2>
      <PaneBar row={row} inDraft={inDraft} />
      <section
        id={PANE_ID}
        ref={scroller}
        aria-label="Story"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls.
        tabIndex={0}
        className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 max-lg:outline-none"
      >
        <div className="mx-auto max-w-2xl space-y-3 px-4 pt-4 pb-16 lg:px-8 lg:pt-6">
          {row && !advisories && <Heading row={row} />}
          {row && groupId && showsDetails && (
            <StoryDetails row={row} sources={reading?.sources ?? []} />
          )}
          {row?.run && <RunList row={row} run={row.run} />}
          {row?.followUp && <p className="prose reading">{row.excerpt}</p>}

          {error && <LoadError title="Failed to load the story" error={error} onRetry={reload} />}
          {!reading && (loading || (!row && isListLoading)) && (
            <Loading>Loading the story...</Loading>
          )}
          {row && reading && (
            <StoryReader
              groupId={reading.row.groupId ?? 0}
              reading={reading}
              title={row.title}
              filter={q}
              isLead={(url) => inDraft !== undefined && hasSource(inDraft, url)}
              onMakeLead={(lead) => makeLead(row, lead)}
              onQuote={(passage) => quoteInDraft(passage, inDraft)}
            />
          )}
        </div>
      </section>
    </>
  );
}

function Heading({ row }: { row: DeskRow }): ReactNode {
  return (
    <div className="space-y-2">
      <h3 className="text-pretty font-semibold text-xl leading-tight tracking-tight wrap-anywhere lg:text-2xl">
        {row.title}
      </h3>
      <p className="text-muted text-small">
        <SeverityBadge severity={row.severity} />
        <span className="ml-2">
          {row.category} · <Time value={row.publishedAt} as="date" />
        </span>
      </p>
      <StoryMarks row={row} />
    </div>
  );
}

/** The stories that share a row: an outlet's advisories, or the turns of a running story. */
function RunList({ row, run }: { row: DeskRow; run: Run }): ReactNode {
  const isAdvisories = advisoriesOf(row) !== null;
  const stories = isAdvisories ? run.stories : turnsOf(row);

  return (
    <div className={isAdvisories ? undefined : 'rounded-lg border py-1 pr-1 pl-3 text-small'}>
      <div className="flex items-center justify-between gap-2">
        <h3 className={isAdvisories ? 'font-semibold text-xl tracking-tight' : 'font-medium'}>
          {isAdvisories
            ? `${stories.length} advisories from ${row.sources[0]}`
            : `${counted(stories.length, 'more turn')} of this story`}
        </h3>
        <Button
          size="small"
          variant={isAdvisories ? 'secondary' : 'ghost'}
          onClick={() => openRun(run.key)}
        >
          Show each
        </Button>
      </div>
      <ul className="divide-y">
        {stories.map(({ groupId, title, seen }) => (
          <li key={groupId}>
            <button
              type="button"
              className="py-1.5 pr-2 text-left wrap-anywhere hover:text-accent"
              onClick={() =>
                isAdvisories ? openRun(run.key, groupId) : openInPane(String(groupId))
              }
            >
              {title} {isFresh({ seen }) && <Badge tone="accent">New</Badge>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
