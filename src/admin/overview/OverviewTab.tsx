import type { ReactNode } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { counted } from '../../lib/text.ts';
import { formatCount, formatPercent } from '../analytics/numbers.ts';
import { TopPages } from '../analytics/TopPages.tsx';
import { PageHeader, Section } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';
import { DeskSection } from './DeskSection.tsx';
import { DraftSection } from './DraftSection.tsx';
import { FeedsSection } from './FeedsSection.tsx';
import { GetStarted } from './GetStarted.tsx';
import { IssueSections } from './IssueSections.tsx';

export function OverviewTab(): ReactNode {
  return (
    <>
      <PageHeader title="Overview" />
      <WithDashboard>
        {(dashboard) => (
          <>
            <ThisWeek stats={dashboard.stats} />
            <AllTime {...dashboard} />
            <TopPages analytics={dashboard.analytics} />
          </>
        )}
      </WithDashboard>
    </>
  );
}

function ThisWeek({ stats }: Pick<Dashboard, 'stats'>): ReactNode {
  if (stats.totalFeeds + stats.totalNewsletters === 0) return <GetStarted stats={stats} />;

  return (
    <div className="grid grid-cols-1 gap-10 md:grid-cols-[minmax(0,1fr)_18rem]">
      <div className="space-y-8">
        <DraftSection />
        <DeskSection />
      </div>
      <div className="space-y-8">
        <IssueSections />
        <FeedsSection />
        <GetStarted stats={stats} />
      </div>
    </div>
  );
}

function AllTime({ stats, analytics }: Dashboard): ReactNode {
  return (
    <Section title="All time">
      <div className="grid grid-cols-2 gap-x-10 gap-y-5 pt-1 sm:grid-cols-4">
        <Stat title="Total Users" value={stats.totalUsers}>
          Authenticated users
        </Stat>
        <Stat title="Newsletters" value={stats.totalNewsletters}>
          {formatCount(stats.publishedNewsletters)} published
        </Stat>
        <Stat title="Page Views" value={analytics.totalPageViews}>
          {counted(analytics.uniqueVisitors, 'unique visitor')}
        </Stat>
        <Stat title="Click Events" value={analytics.clickThroughs}>
          {formatPercent(analytics.bounceRate)} bounce rate
        </Stat>
      </div>
    </Section>
  );
}

function Stat({
  title,
  value,
  children,
}: {
  title: string;
  value: number;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset aria-label={title} className="min-w-0">
      <h4 className="text-muted text-small">{title}</h4>
      <p className="figure">{formatCount(value)}</p>
      <p className="text-muted text-xs">{children}</p>
    </fieldset>
  );
}
