import { useStore } from '@nanostores/react';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Analytics, RANGES } from '../../contract/analytics.ts';
import { counted } from '../../lib/text.ts';
import { Choice, EmptyState, Notice, PageHeader, Section } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';
import { setParameters, useParameter } from '../navigation.ts';
import { SponsorList, SponsorPage } from '../sending/Sponsors.tsx';
import { DayChart } from './DayChart.tsx';
import { IssueClicks } from './IssueClicks.tsx';
import { formatCount, formatPercent } from './numbers.ts';
import { Ranking } from './Ranking.tsx';
import { TopPages } from './TopPages.tsx';
import { $range } from './use-dashboard.ts';

const DEFINITIONS = {
  Visit: 'What one browser does until it has been idle for 30 minutes.',
  Bounce: 'A visit with one page view and no link click.',
  'Click throughs': 'Clicks on links. Buttons only keep a visit going.',
  'Subscribe presses':
    'Of a Subscribe button or form. Your mail service knows who went on to confirm.',
  'Unique visitors': 'Distinct within a calendar month, and summed across months.',
  Days: 'Days and months are in UTC. A range ends with today.',
  'Not counted': 'Bots, readers who send Do Not Track or Global Privacy Control, and this portal.',
};

const RANGE_OPTIONS = RANGES.map((id) => ({ id, label: id === 'all' ? 'All time' : `${id} days` }));

export function AnalyticsTab(): ReactNode {
  const range = useStore($range);
  const sponsor = useParameter('sponsor');
  if (sponsor) return <SponsorPage name={sponsor} />;

  return (
    <>
      <PageHeader
        title="Analytics"
        actions={
          <Choice
            label="Range"
            value={range}
            onChange={(range) => setParameters({ range })}
            options={RANGE_OPTIONS}
          />
        }
      />
      <WithDashboard>{({ analytics }) => <Report analytics={analytics} />}</WithDashboard>
    </>
  );
}

function Report({ analytics }: { analytics: Analytics }): ReactNode {
  return (
    <>
      {!analytics.tracking && (
        <Notice title="Tracking is off">Nothing new is counted until you set TRACKING=on.</Notice>
      )}
      {analytics.unmatchedEvents > 0 && (
        <Notice tone="warning" title="A month reached its limit of visitors">
          {counted(analytics.unmatchedEvents, 'event')} came after that. They count as views and
          clicks, but not towards visitors or the bounce rate.
        </Notice>
      )}

      <div className="grid gap-10 md:grid-cols-2">
        <Figures
          title="Traffic Overview"
          figures={{
            'Total Page Views': formatCount(analytics.totalPageViews),
            'Unique Visitors': formatCount(analytics.uniqueVisitors),
          }}
        />
        <Figures
          title="Engagement Metrics"
          figures={{
            'Click Throughs': formatCount(analytics.clickThroughs),
            'Bounce Rate': formatPercent(analytics.bounceRate),
            'Subscribe Presses': formatCount(analytics.subscribePresses),
          }}
        />
      </div>

      {analytics.totalPageViews > 0 && (
        <Section title="Views and Visitors by Day">
          <DayChart key={analytics.range} days={analytics.days} />
        </Section>
      )}

      <div className="grid gap-10 md:grid-cols-2">
        <TopPages analytics={analytics} />
        <Referrers referrers={analytics.referrers} />
      </div>
      <IssueClicks analytics={analytics} />
      <SponsorList />
      <Definitions />
    </>
  );
}

function Figures({
  title,
  figures,
}: {
  title: string;
  figures: Record<string, string>;
}): ReactNode {
  return (
    <Section title={title}>
      <dl className="flex flex-wrap gap-x-12 gap-y-4">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt className="text-muted text-small">{name}</dt>
            <dd className="figure">{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Referrers({ referrers }: Pick<Analytics, 'referrers'>): ReactNode {
  // Anyone can claim to come from anywhere, so a host is never a link.
  const rows = referrers.map(({ host, views }) => ({
    key: host,
    name: host || 'All others',
    count: views,
  }));

  return (
    <Section title="Referrers">
      {rows.length > 0 ? (
        <Ranking headings={['Site', 'Views']} rows={rows} />
      ) : (
        <EmptyState icon={Globe} title="No referrers">
          Link to an issue from your e-mail or network page. Sites that send readers are listed
          here.
        </EmptyState>
      )}
    </Section>
  );
}

function Definitions(): ReactNode {
  return (
    <Section title="How These Are Counted">
      <dl className="grid text-small gap-x-8 gap-y-3 sm:grid-cols-2 lg:grid-cols-3">
        {Object.entries(DEFINITIONS).map(([term, meaning]) => (
          <div key={term}>
            <dt className="font-medium">{term}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
