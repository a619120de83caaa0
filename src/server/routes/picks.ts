import { pickApi } from '../../contract/picks.ts';
import { addBlock, addPick, removeBlock } from '../desk/draft/picks.ts';
import { findDraftState } from '../issues/current-draft.ts';
import { implement } from '../platform/http/implement.ts';
import { refuseUnknownInBlocks } from '../stories/beat/own-categories.ts';

export const pickRoutes = implement(pickApi, {
  'POST /api/admin/desk/picks': ({ services, body }) => addPick(services, body),

  async 'POST /api/admin/desk/draft/blocks'({ services, body }) {
    await refuseUnknownInBlocks(services.db, { blocks: [body.block] });
    return addBlock(services, body);
  },

  'DELETE /api/admin/newsletters/:id/blocks/:block': ({ services, params }) =>
    removeBlock(services, params.id, params.block),

  'GET /api/admin/desk/draft': ({ services, query }) => findDraftState(services, query.open),
});
