import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Source } from '../../contract/reading.ts';
import { counted, escapePattern } from '../../lib/text.ts';
import { Button } from '../components/index.ts';

interface Props {
  sources: Source[];
  newIds: Source['reportId'][];
  /** The words of the desk's filter. */
  filter: string;
}

const SHORTEST_WORD = 3;

/** Stays above the articles that follow it. It says whose is being read, and leads to the others. */
export function OutletBar({ sources, newIds, filter }: Props): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [matches, setMatches] = useState<Range[]>([]);
  const visited = useRef(0);

  const articles = (): Element[] => [...(bar.current?.nextElementSibling?.children ?? [])];

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const seen = entries.find(({ isIntersecting }) => isIntersecting);
        if (seen) follow(articles().indexOf(seen.target));
      },
      { rootMargin: '-25% 0px -74%' },
    );
    for (const article of articles()) observer.observe(article);
    return () => observer.disconnect();
  }, [sources]);

  useEffect(() => {
    const found = articles().flatMap((article) => matchesIn(article, filter));
    setMatches(found);
    CSS.highlights?.set('match', new Highlight(...found));
    return () => void CSS.highlights?.delete('match');
  }, [sources, filter]);

  // Not in an effect, where measuring the chip would lay out each story before it is painted.
  function follow(index: number): void {
    setCurrent(index);
    const chip = bar.current?.querySelectorAll<HTMLElement>('nav button')[index];
    chip?.parentElement?.scrollTo({ left: chip.offsetLeft - chip.offsetWidth / 2 });
  }

  function showNextMatch(): void {
    const match = matches[visited.current++ % matches.length];
    match?.startContainer.parentElement?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }

  return (
    <div
      ref={bar}
      className="sticky top-0 z-10 mb-0 flex items-center gap-2 bg-page py-1.5 shadow-[0_-0.75rem] shadow-page empty:hidden"
    >
      {sources.length > 1 && (
        <nav
          aria-label="Outlets"
          className="flex flex-1 gap-1 overflow-x-auto [scrollbar-width:thin]"
        >
          {sources.map(({ name, reportId }, index) => (
            <button
              key={reportId}
              type="button"
              aria-current={index === current || undefined}
              onClick={() => articles()[index]?.scrollIntoView()}
              className="flex h-7 max-w-56 shrink-0 items-center gap-1.5 rounded-full px-2.5 font-medium text-muted text-xs -outline-offset-2 hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
            >
              {newIds.includes(reportId) && (
                <span className="size-1.5 shrink-0 rounded-full bg-accent" />
              )}
              <span className="truncate">{name}</span>
            </button>
          ))}
        </nav>
      )}
      {matches.length > 0 && (
        <Button size="small" icon={ArrowDown} onClick={showNextMatch} className="ml-auto shrink-0">
          {counted(matches.length, 'match', 'matches')}
        </Button>
      )}
    </div>
  );
}

function matchesIn(article: Element, filter: string): Range[] {
  const words = filter.split(/\s+/).filter(({ length }) => length >= SHORTEST_WORD);
  const text = article.querySelector('[data-source]');
  if (!text || words.length === 0) return [];

  const pattern = new RegExp(words.map(escapePattern).join('|'), 'gi');
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: word } of node.textContent?.matchAll(pattern) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      ranges.push(range);
    }
  }
  return ranges;
}
