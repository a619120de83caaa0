import { trackingApi } from '../../contract/tracking.ts';
import { trackClick, trackPageView } from '../analytics/track.ts';
import { implement } from '../platform/http/implement.ts';

export const trackingRoutes = implement(trackingApi, {
  async 'POST /api/analytics/page-view'({ c, body }) {
    await trackPageView(c, body);
    return { success: true };
  },

  async 'POST /api/analytics/click-event'({ c, body }) {
    await trackClick(c, body);
    return { success: true };
  },
});
