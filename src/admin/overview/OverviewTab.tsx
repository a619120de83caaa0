import { Eye, FileText, type LucideIcon, MousePointerClick, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { counted } from '../../lib/text.ts';
import { formatCount, formatPercent } from '../analytics/numbers.ts';
import { TopPages } from '../analytics/TopPages.tsx';
import { Card, PageHeader } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';
import { NextSteps } from './NextSteps.tsx';

export function OverviewTab(): ReactNode {
  return (
    <>
      <PageHeader title="Overview" description="All time. The Analytics tab has shorter ranges." />
      <WithDashboard>{(dashboard) => <Overview {...dashboard} />}</WithDashboard>
    </>
  );
}

function Overview({ stats, analytics }: Dashboard): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat icon={Users} title="Total Users" value={stats.totalUsers}>
          Authenticated users
        </Stat>
        <Stat icon={FileText} title="Newsletters" value={stats.totalNewsletters}>
          {formatCount(stats.publishedNewsletters)} published
        </Stat>
        <Stat icon={Eye} title="Page Views" value={analytics.totalPageViews}>
          {counted(analytics.uniqueVisitors, 'unique visitor')}
        </Stat>
        <Stat icon={MousePointerClick} title="Click Events" value={analytics.clickThroughs}>
          {formatPercent(analytics.bounceRate)} bounce rate
        </Stat>
      </div>
      <div className="grid gap-4 lg:grid-cols-2">
        <NextSteps stats={stats} />
        <TopPages analytics={analytics} />
      </div>
    </>
  );
}

interface StatProps {
  icon: LucideIcon;
  title: string;
  value: number;
  children: ReactNode;
}

function Stat({ icon: Icon, title, value, children }: StatProps): ReactNode {
  return (
    <Card role="group" aria-label={title}>
      <h3 className="flex items-center justify-between gap-2 font-medium text-muted">
        {title}
        <Icon className="size-4 shrink-0" />
      </h3>
      <p className="mt-2 font-semibold text-2xl tracking-tight sm:text-3xl">{formatCount(value)}</p>
      <p className="mt-0.5 text-muted text-xs">{children}</p>
    </Card>
  );
}
