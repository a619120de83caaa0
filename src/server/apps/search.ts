import { createApp } from '../platform/http/create-app.ts';
import { searchRoutes } from '../routes/search.ts';

export const searchApp = createApp(searchRoutes);
