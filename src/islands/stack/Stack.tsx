import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Week } from '../../contract/stack.ts';
import { isThreat } from '../../lib/subjects.ts';
import { foldWhitespace } from '../../lib/text.ts';
import { handFocusTo } from '../../ui/hand-focus.ts';
import { FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { readParameter, writeParameters } from '../address.ts';
import { useReturn } from '../keep-place.ts';
import { WatchlistBar } from '../news/WatchlistBar.tsx';
import { $watchlist, watch } from '../news/watchlist.ts';
import { useRequest } from '../use-request.ts';
import { Sharing } from './Sharing.tsx';
import { StackWeek } from './StackWeek.tsx';

const SUGGESTIONS = 12;

export function Stack(): ReactNode {
  const watchlist = useStore($watchlist, { ssr: 'initial' });
  // A colleague's stack, from the address. Undefined until that has been read.
  const [shared, setShared] = useState<string[]>();
  const [week, setWeek] = useState<Week>();
  const whole = useRef<HTMLDivElement>(null);
  const { status, send, retry } = useRequest('GET /api/week');

  useEffect(() => {
    setShared(
      [...new Set(readParameter('subjects').split(',').map(foldWhitespace))].filter(Boolean),
    );
    send(undefined, ({ body }) => setWeek(body));
  }, [send]);
  useReturn(retry);

  function leaveShared(): void {
    handFocusTo(whole.current);
    setShared([]);
    writeParameters({ subjects: '' });
  }

  const stack = shared?.length ? shared : watchlist;
  return (
    <div ref={whole} className="space-y-10 noscript:hidden" data-stack="">
      {shared?.length ? (
        <SharedStack entries={shared} onLeave={leaveShared} />
      ) : (
        <fieldset disabled={!shared} className="min-w-0" aria-label="Your stack">
          <WatchlistBar products={watchlist} />
        </fieldset>
      )}

      {status === 'failed' && <FailureNotice what="This week" onRetry={retry} />}
      {!week && status !== 'failed' && <Skeletons count={1} />}
      {week && stack.length > 0 && <StackWeek week={week} stack={stack} />}
      {week && !shared?.length && <Suggestions week={week} watchlist={watchlist} />}
      {stack.length > 0 && <Sharing stack={stack} />}
    </div>
  );
}

function SharedStack({ entries, onLeave }: { entries: string[]; onLeave(): void }): ReactNode {
  return (
    <section
      aria-label="A shared stack"
      className="flex flex-wrap items-center gap-3 rounded-xl bg-sunken p-4 text-sm"
    >
      <p className="min-w-0 grow basis-72 wrap-anywhere">
        This stack was shared with you: <strong>{entries.join(', ')}</strong>.
      </p>
      <button
        type="button"
        className="button"
        onClick={() => {
          watch(entries.join());
          onLeave();
        }}
      >
        Add to my stack
      </button>
      <button type="button" className="button button-quiet" onClick={onLeave}>
        Show my own
      </button>
    </section>
  );
}

/** The vendors and products that the week names most. */
function Suggestions({ week, watchlist }: { week: Week; watchlist: string[] }): ReactNode {
  const named = [...week.exploited, ...week.takes, ...week.news]
    .flatMap(({ subjects }) => subjects)
    .filter((subject) => !isThreat(subject) && !watchlist.includes(subject.name));
  const counts = new Map<string, number>();
  for (const { name } of named) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].sort(([, a], [, b]) => b - a).slice(0, SUGGESTIONS);
  if (names.length === 0 && watchlist.length > 0) return null;

  return (
    <section className="space-y-3">
      <h2 className={watchlist.length > 0 ? 'eyebrow' : 'headline text-2xl'}>
        {watchlist.length > 0 ? 'Also named this week' : 'What do you run?'}
      </h2>
      {watchlist.length === 0 && (
        <p className="max-w-2xl text-muted">
          Add your vendors and products above, with commas between them. You then see their
          exploited flaws and fixes, what we wrote about them, and their news.
        </p>
      )}
      <p className="flex flex-wrap gap-2">
        {names.map(([name]) => (
          <button
            key={name}
            type="button"
            className="button button-quiet"
            aria-label={`Watch ${name}`}
            onClick={({ currentTarget }) => {
              handFocusTo(currentTarget.parentElement);
              watch(name.replaceAll(',', ''));
            }}
          >
            + {name}
          </button>
        ))}
      </p>
    </section>
  );
}
