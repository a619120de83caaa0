import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analytics } from '../../contract/analytics.ts';
import { EmptyState, Section } from '../components/index.ts';
import { Ranking } from './Ranking.tsx';

export function TopPages({ analytics }: { analytics: Analytics }): ReactNode {
  const rows = analytics.topPages.map(({ path, title, views, isGone }) => ({
    key: path,
    count: views,
    name: isGone ? (
      <>
        <span className="block truncate">{title ?? path}</span>
        <span className="block truncate text-muted text-xs">No longer on the site</span>
      </>
    ) : (
      <a href={path} target="_blank" rel="noreferrer" className="group block">
        <span className="block truncate group-hover:underline">{title ?? path}</span>
        {title && <span className="block truncate text-muted text-xs">{path}</span>}
      </a>
    ),
  }));

  return (
    <Section title="Top Pages">
      {rows.length > 0 ? (
        <Ranking headings={['Page', 'Views']} rows={rows} />
      ) : (
        <EmptyState icon={ChartLine} title="No page views">
          {analytics.tracking
            ? 'Publish an issue and share its address. Views are counted as readers arrive.'
            : 'Tracking is off. Set TRACKING=on to count views.'}
        </EmptyState>
      )}
    </Section>
  );
}
