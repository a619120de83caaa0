import { createApp } from '../platform/http/create-app.ts';
import { searchRoutes } from '../search/routes.ts';

export const searchApp = createApp(searchRoutes);
