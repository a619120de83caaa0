import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { refreshDashboard, useDashboard } from './analytics/use-dashboard.ts';
import { IconButton, Time, toastError } from './components/index.ts';
import { ThemeChoice } from './ThemeChoice.tsx';

export function Footer(): ReactNode {
  const { data, error, loading } = useDashboard();

  useEffect(() => {
    if (!error) return;

    if (error.status) toastError('Dashboard load failed', error, 'Unable to load dashboard data');
    else toastError('Dashboard error', error, 'Failed to fetch dashboard data');
  }, [error]);

  return (
    <footer className="border-t">
      <div className="mx-auto flex max-w-7xl flex-wrap items-center justify-between gap-4 px-4 py-4 sm:px-6">
        <div className="text-muted text-xs">
          <p className="flex items-center gap-1">
            <span>Last updated: {data ? <Time value={data.timestamp} as="exact" /> : '…'}</span>
            <IconButton
              size="small"
              icon={RefreshCw}
              label="Refresh the dashboard"
              pending={loading}
              onClick={refreshDashboard}
            />
          </p>
          <p>All activity in this portal is monitored. Misuse will be prosecuted.</p>
        </div>
        <ThemeChoice />
      </div>
    </footer>
  );
}
