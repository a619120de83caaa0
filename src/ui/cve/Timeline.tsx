import type { ReactNode } from 'react';
import type { CveReference } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { Section } from './parts.tsx';

interface Event {
  day: string;
  what: string;
  story?: { title: string; url: string };
}

export function Timeline({ reference }: { reference: CveReference }): ReactNode {
  const events = eventsOf(reference);
  if (events.length === 0) return null;

  return (
    <Section title="Timeline">
      <ol className="space-y-2 border-l-2 border-line pl-4 text-sm">
        {[...events.entries()].map(([position, { day, what, story }]) => (
          <li key={position} className="sm:grid sm:grid-cols-[9.875rem_1fr]">
            <time dateTime={day} className="block text-muted">
              {formatDay(day, 'short')}
            </time>
            <span>
              {what}
              {story && ': '}
              {story && (
                <a href={story.url} className="text-accent underline">
                  {story.title}
                </a>
              )}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** The oldest first. */
function eventsOf({ record, kev, coverage }: CveReference): Event[] {
  const events: Event[] = [];
  const add = (when: string | null | undefined, what: string, story?: Event['story']): void => {
    if (when) events.push({ day: when.slice(0, 10), what, story });
  };
  const first = coverage.findLast(({ contentType }) => contentType === 'news_item');

  add(record?.publishedOn, `Record published by ${record?.publisher}`);
  add(first?.publishedAt, `First report in our news, by ${first?.source}`, first);
  add(kev?.dateAdded, 'Added to CISA’s catalogue of exploited vulnerabilities');
  add(kev?.dueDate, 'US federal due date');
  for (const story of coverage.toReversed()) {
    if (story.issueNumber === undefined) continue;
    add(story.publishedAt, issueLabel(story.issueNumber) || 'In an issue', story);
  }
  return events.sort((a, b) => a.day.localeCompare(b.day));
}
