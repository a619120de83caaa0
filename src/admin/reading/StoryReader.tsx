import { type ReactNode, useRef, useState } from 'react';
import type { Lead, Reading, Source } from '../../contract/reading.ts';
import { Clippings, keepPassage } from './Clippings.tsx';
import type { Passage } from './quotation.ts';
import { SelectionMenu } from './SelectionMenu.tsx';
import { SourceArticle } from './SourceArticle.tsx';
import { StoryFindings } from './StoryFindings.tsx';
import { StoryNote } from './StoryNote.tsx';
import { fetchSource, unfetched, useAfterGlance } from './use-reading.ts';

interface Props {
  /** Whether the draft names this address first. */
  isLead(url: string): boolean;
  onMakeLead(lead: Lead): void;
  onQuote(passage: Passage): void;
  groupId: number;
  reading: Reading;
  /** The title that stands above. */
  title?: string;
}

/** A story's note, kept passages and articles: on the desk, and beside the story in the editor. */
export function StoryReader(props: Props): ReactNode {
  const { groupId, reading, title, isLead, onMakeLead, onQuote } = props;
  const { row, sources, clippings } = reading;
  const pane = useRef<HTMLDivElement>(null);

  const awaited = unfetched(sources);
  useAfterGlance(awaited.map(({ url }) => url).join(), () => awaited.forEach(fetchSource));

  // Reading them marks them as read, but they stay marked for as long as the story is open.
  const [newIds] = useState(() => newAmong(sources));

  function passageOf(text: string, index: number): Passage {
    return { text, source: sources[index]?.name ?? '', url: sources[index]?.url ?? '' };
  }

  return (
    <div ref={pane} className="space-y-3">
      <StoryFindings row={row} />
      <StoryNote groupId={groupId} note={row.note} />
      <Clippings groupId={groupId} clippings={clippings} onQuote={onQuote} />

      {sources.length > 1 && (
        <nav
          aria-label="Outlets"
          className="sticky top-0 z-10 mb-1 flex gap-1.5 overflow-x-auto bg-page py-1.5 [scrollbar-width:thin]"
        >
          {sources.map(({ name, reportId }, index) => (
            <button
              key={reportId}
              type="button"
              onClick={() =>
                pane.current?.querySelector(`[data-place="${index}"]`)?.scrollIntoView()
              }
              className="flex h-7 max-w-56 shrink-0 items-center gap-1.5 rounded-full border px-2.5 text-muted text-xs -outline-offset-2 hover:bg-sunken hover:text-ink"
            >
              {newIds.includes(reportId) && (
                <span className="size-1.5 shrink-0 rounded-full bg-accent" />
              )}
              <span className="truncate">{name}</span>
            </button>
          ))}
        </nav>
      )}

      <div>
        {sources.map((source, index) => (
          <SourceArticle
            key={source.reportId}
            source={source}
            index={index}
            repeatsTitle={index === 0 && source.title === title}
            isNew={newIds.includes(source.reportId)}
            isAwaited={awaited.includes(source)}
            isLead={isLead(source.url ?? '')}
            onMakeLead={() => onMakeLead(leadOf(source))}
          />
        ))}
        {sources.length === 0 && <p className="prose reading">{row.excerpt}</p>}
      </div>

      <SelectionMenu
        within={pane}
        onQuote={(text, index) => onQuote(passageOf(text, index))}
        onKeep={(text, index) => keepPassage(groupId, passageOf(text, index))}
      />
    </div>
  );
}

/** The unread reports of a story that was read before. */
function newAmong(sources: Source[]): (number | null)[] {
  const wasRead = sources.some(({ reportId, isRead }) => reportId && isRead);
  return wasRead ? sources.filter(({ isRead }) => !isRead).map(({ reportId }) => reportId) : [];
}

function leadOf({ name, url, publishedAt }: Source): Lead {
  return { name, url: url ?? '', publishedDate: publishedAt?.slice(0, 10) };
}
