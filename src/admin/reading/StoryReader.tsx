import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Lead, Reading, Source } from '../../contract/reading.ts';
import { Clippings, keepPassage } from './Clippings.tsx';
import { OutletBar } from './OutletBar.tsx';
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
  /** Its words are marked in the articles. */
  filter?: string;
  /** The CVEs whose facts stand above. */
  toldCves?: string[];
}

/** A story's note, kept passages and articles: on the desk, and beside the story in the editor. */
export function StoryReader(props: Props): ReactNode {
  const {
    groupId,
    reading,
    title,
    filter = '',
    toldCves = [],
    isLead,
    onMakeLead,
    onQuote,
  } = props;
  const { row, clippings } = reading;
  const sources = useReadableFirst(reading.sources);
  const pane = useRef<HTMLDivElement>(null);

  const awaited = unfetched(reading.sources);
  useAfterGlance(awaited.map(({ url }) => url).join(), () => awaited.forEach(fetchSource));

  // Reading them marks them as read, but they stay marked for as long as the story is open.
  const [newIds] = useState(() => newAmong(sources));

  function passageOf(text: string, index: number): Passage {
    return { text, source: sources[index]?.name ?? '', url: sources[index]?.url ?? '' };
  }

  return (
    <div ref={pane} className="space-y-3">
      <StoryFindings groupId={groupId} toldCves={toldCves} />
      <StoryNote groupId={groupId} note={row.note} />
      <Clippings groupId={groupId} clippings={clippings} onQuote={onQuote} />

      <OutletBar sources={sources} newIds={newIds} filter={filter} />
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

/** A page that arrives while the story is open moves nothing under the reader's eyes. */
function useReadableFirst(sources: Source[]): Source[] {
  const [wholeIds] = useState(() =>
    sources.flatMap(({ html, reportId }) => (html ? reportId : [])),
  );

  return useMemo(() => {
    const rankOf = ({ isPrimary, reportId }: Source): number =>
      isPrimary ? 2 : Number(wholeIds.includes(reportId));
    return sources.toSorted((a, b) => rankOf(b) - rankOf(a));
  }, [sources, wholeIds]);
}

/** The unread reports of a story that was read before. */
function newAmong(sources: Source[]): (number | null)[] {
  const wasRead = sources.some(({ reportId, isRead }) => reportId && isRead);
  return wasRead ? sources.filter(({ isRead }) => !isRead).map(({ reportId }) => reportId) : [];
}

function leadOf({ name, url, publishedAt }: Source): Lead {
  return { name, url: url ?? '', publishedDate: publishedAt?.slice(0, 10) };
}
