import { MAX_PICTURE_BYTES, type Picture } from '../lib/media.ts';
import { json, type RouteTable } from './route.ts';

export const mediaApi = {
  'POST /api/admin/media': {
    body: 'file',
    maxBytes: MAX_PICTURE_BYTES,
    status: 201,
    answer: json<Picture>(),
  },
} satisfies RouteTable;
