import type { ReactNode } from 'react';
import type { IssueBrief } from '../../contract/issues.ts';
import { formatDay } from '../../lib/dates.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import { formatCount, formatPercent } from '../analytics/numbers.ts';
import { useQuery } from '../api/index.ts';
import { Section, Time } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { Awaited } from './Awaited.tsx';

const TITLE = 'text-left font-medium wrap-anywhere hover:text-accent';

/** The issue that is due next, and how the last one did. */
export function IssueSections(): ReactNode {
  const query = useQuery('GET /api/admin/newsletters', { query: { view: 'brief' } });

  return (
    <Awaited query={query} what="the issues">
      {(issues) => {
        const [next] = issues
          .filter(({ scheduledFor }) => scheduledFor)
          .toSorted((a, b) => `${a.scheduledFor}`.localeCompare(`${b.scheduledFor}`));
        const [last] = issues
          .filter(({ published }) => published)
          .toSorted(
            (a, b) =>
              b.publicationDate.localeCompare(a.publicationDate) || b.issueNumber - a.issueNumber,
          );

        return (
          <>
            {next && <Scheduled issue={next} />}
            {last && <LastIssue issue={last} />}
          </>
        );
      }}
    </Awaited>
  );
}

function Scheduled({ issue }: { issue: IssueBrief }): ReactNode {
  return (
    <Section title="Scheduled">
      <button
        type="button"
        className={TITLE}
        onClick={() => navigate('editor', { issue: issue.id })}
      >
        {numberedTitle(issue)}
      </button>
      {issue.scheduledFor && (
        <p className="text-muted text-xs">
          Due <Time value={issue.scheduledFor} as="relative" />, on{' '}
          <Time value={issue.scheduledFor} />
        </p>
      )}
    </Section>
  );
}

function LastIssue({ issue }: { issue: IssueBrief }): ReactNode {
  const results = useQuery('GET /api/admin/newsletters/:id/results', { params: { id: issue.id } });

  return (
    <Section title="Last issue">
      <a href={issuePath(issue.slug)} target="_blank" rel="noreferrer" className={TITLE}>
        {numberedTitle(issue)}
      </a>
      <p className="text-muted text-xs">{formatDay(issue.publicationDate, 'weekday')}</p>

      <Awaited query={results} what="its results">
        {({ web, email, parts }) => {
          const [best] = parts
            .map(({ title, webClicks, emailClicks }) => ({
              title,
              clicks: webClicks + (emailClicks ?? 0),
            }))
            .toSorted((a, b) => b.clicks - a.clicks);
          const figures = {
            Views: formatCount(web.views),
            Clicks: formatCount(web.clicks + (email?.clicks ?? 0)),
            Opened:
              email?.opens && email.recipients
                ? formatPercent(email.opens / email.recipients)
                : undefined,
          };

          return (
            <>
              <dl className="mt-3 flex flex-wrap gap-x-8 gap-y-2">
                {Object.entries(figures).map(
                  ([name, figure]) =>
                    figure && (
                      <div key={name}>
                        <dt className="text-muted text-small">{name}</dt>
                        <dd className="figure">{figure}</dd>
                      </div>
                    ),
                )}
              </dl>
              {best && best.clicks > 0 && (
                <p className="mt-3 text-muted text-small wrap-anywhere">
                  Most followed, with {counted(best.clicks, 'click')}:{' '}
                  <span className="text-ink">{best.title}</span>
                </p>
              )}
            </>
          );
        }}
      </Awaited>
    </Section>
  );
}
