import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export interface SiteStatus {
  state: 'live' | 'building' | 'failed';
  message?: string;
  platform: 'netlify' | 'local';
  deploysThisMonth: number;
  /** A scheduled issue goes live at most this many minutes after its time. */
  scheduleMinutes: number;
}

export const siteApi = {
  'GET /api/admin/site-status': { answer: json<SiteStatus>() },
  'POST /api/admin/site-status/retry': { answer: json<SiteStatus>() },
} satisfies RouteTable;

export const healthApi = {
  'GET /api/health': { answer: json<{ status: 'ok' }>() },
} satisfies RouteTable;
