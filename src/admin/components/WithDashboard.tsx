import { type ReactNode, useState } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { useDashboard } from '../analytics/use-dashboard.ts';
import { LoadError, Loading } from './states.tsx';

/** Shows its content once there is a dashboard, and keeps it while another one loads or fails. */
export function WithDashboard({
  children,
}: {
  children(dashboard: Dashboard): ReactNode;
}): ReactNode {
  const { data, error, loading, reload } = useDashboard();
  const [shown, setShown] = useState(data);
  if (data && data !== shown) setShown(data);

  return (
    <div aria-busy={loading} className="space-y-10">
      {error && <LoadError title="Unable to load dashboard data" error={error} onRetry={reload} />}
      {shown ? children(shown) : !error && <Loading>Loading secure dashboard...</Loading>}
    </div>
  );
}
