/** The answer of `GET /api/admin/site-status`. */
export interface SiteStatus {
  state: 'live' | 'building' | 'failed';
  message?: string;
  platform: 'netlify' | 'local';
  deploysThisMonth: number;
  /** A scheduled issue goes live at most this many minutes after its time. */
  scheduleMinutes: number;
}
