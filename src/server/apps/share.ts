import { createApp } from '../platform/http/create-app.ts';
import { sharePictureRoutes } from '../routes/share-pictures.ts';

export const shareApp = createApp(sharePictureRoutes);
