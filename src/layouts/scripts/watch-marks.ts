// Marks what a reader watches among an issue's stories and the rows of /cve. Only readers with a
// watchlist load it.
import { findWatched, type Watchable } from '../../islands/news/matching.ts';
import { $watchlist } from '../../islands/news/watchlist.ts';

const PARTS = '[data-story]:not(.issue-sponsor, [data-kind="kev"]), [data-subjects]';
/** Not the outlets: to watch Microsoft is not to watch all that its blog reports. */
const WORDS = 'header > :is(h2, h3, h4), .prose :is(p, li, td, h3, h4), :scope > th';

const parts = [...document.querySelectorAll<HTMLElement>(PARTS)].map((part) => ({
  part,
  story: read(part),
}));

$watchlist.subscribe((watchlist) => {
  for (const mark of document.querySelectorAll('[data-watch-mark]')) mark.remove();

  for (const { part, story } of parts) {
    const watched = findWatched(story, [...watchlist]);
    if (watched.length === 0) continue;

    const mark = document.createElement('span');
    mark.dataset.watchMark = '';
    mark.className = 'my-1.5 block font-sans text-xs font-semibold text-accent print:hidden';
    mark.textContent = `On your watchlist: ${watched.join(', ')}`;

    const header = part.querySelector(':scope > header');
    if (header) header.after(mark);
    else (part.querySelector(':scope > td') ?? part).append(mark);
  }
});

function read(part: HTMLElement): Watchable {
  const textsOf = (selector: string): string[] =>
    [...part.querySelectorAll(selector)].map(({ textContent }) => textContent);
  const names = [...textsOf('a[href^="/subject/"]'), ...(part.dataset.subjects?.split('|') ?? [])];

  return {
    text: [...textsOf(WORDS), names.join(' ')].join('\n'),
    subjects: names.filter(Boolean).map((name) => ({ name, aliases: [] })),
  };
}
