import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feed } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { Button, Section, Time } from '../components/index.ts';
import { useFeeds } from '../feeds/feeds-api.ts';
import { navigate } from '../navigation.ts';
import { Awaited } from './Awaited.tsx';

const LISTED = 3;

export function FeedsSection(): ReactNode {
  return (
    <Section title="Feeds">
      <Awaited query={useFeeds()} what="the feeds">
        {(feeds) => <Health feeds={feeds.filter(({ active }) => active)} />}
      </Awaited>
    </Section>
  );
}

function Health({ feeds }: { feeds: Feed[] }): ReactNode {
  const failing = feeds.filter(({ lastError }) => lastError);
  const waiting = feeds.filter(({ overdue, lastAttempt }) => overdue || !lastAttempt);
  const latest = feeds
    .flatMap(({ lastFetched }) => lastFetched ?? [])
    .sort()
    .at(-1);

  if (failing.length > 0) return <Failing failing={failing} count={feeds.length} />;
  if (!latest || waiting.length > 0) {
    return (
      <>
        <p>
          {feeds.length > 0
            ? `${counted(waiting.length, 'feed is', 'feeds are')} waiting to be fetched.`
            : 'No feed is active.'}
        </p>
        <Button size="small" className="mt-3" onClick={() => navigate('feeds')}>
          Open the feeds
        </Button>
      </>
    );
  }

  return (
    <p className="flex gap-2">
      <CircleCheck className="mt-0.5 size-4 shrink-0 text-success" />
      <span>
        {counted(feeds.length, 'feed')}, none failing
        <span className="block text-muted text-xs">
          Fetched <Time value={latest} as="relative" />
        </span>
      </span>
    </p>
  );
}

function Failing({ failing, count }: { failing: Feed[]; count: number }): ReactNode {
  return (
    <>
      <p className="flex gap-2 font-medium text-danger">
        <CircleAlert className="mt-0.5 size-4 shrink-0" />
        {failing.length} of {counted(count, 'feed')} failing
      </p>
      <ul className="mt-2 space-y-2 wrap-anywhere">
        {failing.slice(0, LISTED).map(({ id, name, lastError }) => (
          <li key={id}>
            {name}
            <span className="line-clamp-2 text-muted text-xs">{lastError}</span>
          </li>
        ))}
      </ul>
      <Button size="small" className="mt-3" onClick={() => navigate('feeds', { only: 'troubled' })}>
        Review the failing feeds
      </Button>
    </>
  );
}
