import { deskApi } from '../../contract/desk.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { setDismissed } from '../desk/choices.ts';
import { draftIssue, planDraft } from '../desk/draft/draft-issue.ts';
import {
  chooseOnDesk,
  mergeOnDesk,
  splitOnDesk,
  undoMergeOnDesk,
} from '../desk/draft/follow-desk.ts';
import { listFollowUps } from '../desk/follow-ups.ts';
import { listReportsOf, listStories } from '../desk/list-stories.ts';
import { findLastIssue } from '../desk/range.ts';
import { asSeenBy } from '../desk/seen.ts';
import { storyBlockFromUrl } from '../desk/story-from-url.ts';
import { changeWords, listWords } from '../desk/words.ts';
import { hasFeeds } from '../feeds/queries.ts';
import { implement } from '../platform/http/implement.ts';
import { addCategory, changeCategory, retireCategory } from '../stories/beat/edit-categories.ts';
import { listOwnCategories, refuseUnknownCategory } from '../stories/beat/own-categories.ts';

export const deskRoutes = implement(deskApi, {
  async 'GET /api/admin/desk'({ services, query, c }) {
    await refuseUnknownCategory(services.db, query.category);

    const followUps = await listFollowUps(services, query);
    const { stories, total } = await listStories(services, query);

    c.header(TOTAL_HEADER, String(total));
    const rows = [...followUps, ...stories.map(({ row }) => row)];
    return asSeenBy(services, c.var.session.user.id, rows);
  },

  'GET /api/admin/desk/status': async ({ services: { db } }) => ({
    lastIssue: await findLastIssue(db),
    mutedWords: await listWords(db, 'mutedWords'),
    boostedWords: await listWords(db, 'boostedWords'),
    hasFeeds: await hasFeeds(db),
  }),

  'GET /api/admin/desk/groups/:id/items': ({ services, params }) =>
    listReportsOf(services.db, params.id),

  'POST /api/admin/desk/groups/:id/split': async ({ services, params, body }) => ({
    groupId: await splitOnDesk(services, params.id, body.itemIds),
  }),

  'POST /api/admin/desk/merge': ({ services, body }) => mergeOnDesk(services, body.groupIds),

  'POST /api/admin/desk/merges/:id/undo': async ({ services, params }) => ({
    groupIds: await undoMergeOnDesk(services, params.id),
  }),

  'PUT /api/admin/desk/groups/:id': ({ services, params, body }) =>
    chooseOnDesk(services, params.id, body),

  async 'PUT /api/admin/desk/dismissals'({ services, body }) {
    await setDismissed(services, body);
    return { success: true };
  },

  'POST /api/admin/desk/muted-words': async ({ services, body }) => ({
    words: await changeWords(services, 'mutedWords', body),
  }),

  'POST /api/admin/desk/boosted-words': async ({ services, body }) => ({
    words: await changeWords(services, 'boostedWords', body),
  }),

  'GET /api/admin/desk/categories': ({ services }) => listOwnCategories(services.db),

  async 'POST /api/admin/desk/categories'({ services, body }) {
    await addCategory(services, body);
    return listOwnCategories(services.db);
  },

  async 'PUT /api/admin/desk/categories/:id'({ services, params, body }) {
    await changeCategory(services, params.id, body);
    return listOwnCategories(services.db);
  },

  async 'DELETE /api/admin/desk/categories/:id'({ services, params }) {
    await retireCategory(services, params.id);
    return { success: true };
  },

  'POST /api/admin/desk/draft': ({ services, body }) => draftIssue(services, body),

  'POST /api/admin/desk/draft/plan': ({ services, body }) => planDraft(services, body),

  'POST /api/admin/desk/story-from-url': ({ services, body }) =>
    storyBlockFromUrl(services, body.url),
});
