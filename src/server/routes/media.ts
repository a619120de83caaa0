import { mediaApi } from '../../contract/media.ts';
import { storePicture } from '../media/store-picture.ts';
import { implement } from '../platform/http/implement.ts';

export const mediaRoutes = implement(mediaApi, {
  'POST /api/admin/media': ({ services, body }) => storePicture(services, body),
});
