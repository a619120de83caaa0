import { trackingRoutes } from '../analytics/tracking-routes.ts';
import { createApp } from '../platform/http/create-app.ts';

export const analyticsApp = createApp(trackingRoutes);
