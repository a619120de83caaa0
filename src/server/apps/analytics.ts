import { createApp } from '../platform/http/create-app.ts';
import { trackingRoutes } from '../routes/tracking.ts';

export const analyticsApp = createApp(trackingRoutes);
