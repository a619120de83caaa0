import { deskApi } from '../../contract/desk.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { listMutedWords, replaceMutedWords, setDismissed } from '../desk/choices.ts';
import { draftIssue } from '../desk/draft-issue.ts';
import { listFollowUps } from '../desk/follow-ups.ts';
import { listReportsOf, listStories } from '../desk/list-stories.ts';
import { findLastIssue } from '../desk/range.ts';
import { storyBlockFromUrl } from '../desk/story-from-url.ts';
import { hasFeeds } from '../feeds/queries.ts';
import { implement } from '../platform/http/implement.ts';
import { mergeStories, splitStory } from '../stories/editing.ts';

export const deskRoutes = implement(deskApi, {
  async 'GET /api/admin/desk'({ services, query, c }) {
    const followUps = await listFollowUps(services, query);
    const { stories, total } = await listStories(services, query);

    c.header(TOTAL_HEADER, String(total));
    return [...followUps, ...stories.map(({ row }) => row)];
  },

  'GET /api/admin/desk/status': async ({ services: { db } }) => ({
    lastIssue: await findLastIssue(db),
    mutedWords: await listMutedWords(db),
    hasFeeds: await hasFeeds(db),
  }),

  'GET /api/admin/desk/groups/:id/items': ({ services, params }) =>
    listReportsOf(services.db, params.id),

  'POST /api/admin/desk/groups/:id/split': async ({ services, params, body }) => ({
    groupId: await splitStory(services, params.id, body.itemIds),
  }),

  'POST /api/admin/desk/merge': async ({ services, body }) => ({
    groupId: await mergeStories(services, body.groupIds),
  }),

  async 'PUT /api/admin/desk/dismissals'({ services, body }) {
    await setDismissed(services, body);
    return { success: true };
  },

  async 'PUT /api/admin/desk/muted-words'({ services: { db }, body }) {
    await replaceMutedWords(db, body.words);
    return { words: await listMutedWords(db) };
  },

  'POST /api/admin/desk/draft': ({ services, body }) => draftIssue(services, body),

  'POST /api/admin/desk/story-from-url': ({ services, body }) =>
    storyBlockFromUrl(services, body.url),
});
