import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { refreshDashboard, useDashboard } from '../analytics/use-dashboard.ts';
import { IconButton, Time, toastError } from '../components/index.ts';

export function Footer(): ReactNode {
  const { data, error, loading } = useDashboard();

  useEffect(() => {
    if (!error) return;

    if (error.status) toastError('Dashboard load failed', error, 'Unable to load dashboard data');
    else toastError('Dashboard error', error, 'Failed to fetch dashboard data');
  }, [error]);

  return (
    <footer className="mt-12 flex flex-wrap items-center justify-between gap-x-6 pb-4 text-muted text-xs">
      <p className="flex items-center gap-1">
        <span>Last updated: {data ? <Time value={data.timestamp} as="exact" /> : '…'}</span>
        <IconButton
          size="small"
          icon={RefreshCw}
          label="Refresh the dashboard"
          pending={loading}
          onClick={refreshDashboard}
          className="*:size-3.5"
        />
      </p>
      <p>All activity in this portal is monitored. Misuse will be prosecuted.</p>
    </footer>
  );
}
