import { useEffect } from 'react';
import type { SiteStatus } from '../../contract/site.ts';
import { $lastChange } from './client.ts';
import { type Query, refresh, useQuery } from './queries.ts';

/** A build takes seconds on one machine and minutes on Netlify. */
const POLL_INTERVAL = { local: 1500, netlify: 10_000 };

/** Asks only after a change and while building, so that an open portal lets the database sleep. */
export function useWatchedSiteStatus(): Query<SiteStatus> {
  const status = useQuery(
    'GET /api/admin/site-status',
    {},
    { pollAfter: ({ state, platform }) => state === 'building' && POLL_INTERVAL[platform] },
  );
  const isBuilding = status.data?.state === 'building';

  useEffect(() => $lastChange.listen(() => refresh('/api/admin/site-status')), []);

  useEffect(() => {
    if (!isBuilding) return;

    // A withdrawn issue is marked "still public" until the build ends.
    return () => refresh('/api/admin/newsletters');
  }, [isBuilding]);

  return status;
}
