import { useEffect } from 'react';
import type { SiteStatus } from '../../contract/site.ts';
import { $lastChange } from './client.ts';
import { type Query, refresh, useQuery } from './queries.ts';

const SITE_STATUS = '/api/admin/site-status';

/** A build takes seconds on one machine and minutes on Netlify. */
const POLL_INTERVAL = { local: 1500, netlify: 10_000 };

/** Asks only after a change and while building, so that an open portal lets the database sleep. */
export function useWatchedSiteStatus(): Query<SiteStatus> {
  const status = useQuery('GET /api/admin/site-status');
  const interval = status.data?.state === 'building' && POLL_INTERVAL[status.data.platform];

  useEffect(() => $lastChange.listen(() => refresh(SITE_STATUS)), []);

  useEffect(() => {
    // Counted from the last answer: on a slow line a fixed beat would overtake every read.
    if (!interval || status.loading) return;

    const timer = setTimeout(() => refresh(SITE_STATUS), interval);
    return () => clearTimeout(timer);
  }, [interval, status.loading]);

  useEffect(() => {
    if (!interval) return;

    // A withdrawn issue is marked "still public" until the build ends.
    return () => refresh('/api/admin/newsletters');
  }, [interval]);

  return status;
}
