import { createApp } from '../platform/http/create-app.ts';
import { mediaFileRoutes } from '../routes/media-files.ts';

export const mediaApp = createApp(mediaFileRoutes);
