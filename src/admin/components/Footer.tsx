import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { refreshDashboard, useDashboard } from '../analytics/use-dashboard.ts';
import { IconButton } from './Button.tsx';
import { Time } from './Time.tsx';
import { toastError } from './toast.ts';

export function Footer(): ReactNode {
  const { data, error, loading } = useDashboard();

  useEffect(() => {
    if (!error) return;

    if (error.status) toastError('Dashboard load failed', error, 'Unable to load dashboard data');
    else toastError('Dashboard error', error, 'Failed to fetch dashboard data');
  }, [error]);

  return (
    <footer className="portal-footer">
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
