import {
  addressSchema,
  type DeskStatus,
  deskQuerySchema,
  dismissalSchema,
  draftSchema,
  mergeSchema,
  mutedWordsSchema,
  type StoryReport,
  splitSchema,
} from '../../contract/desk.ts';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import { readId, readJson, readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { mergeStories, resolveStories, splitStory } from '../stories/editing.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { findReports } from '../stories/reports.ts';
import { listMutedWords, replaceMutedWords, setDismissed } from './choices.ts';
import { draftIssue } from './draft-issue.ts';
import { listFollowUps } from './follow-ups.ts';
import { listStories } from './list-stories.ts';
import { findLastIssue } from './range.ts';
import { storyBlockFromUrl } from './story-from-url.ts';

export const deskRoutes = router();

deskRoutes.get('/api/admin/desk', async (c) => {
  const { services } = c.env;
  const query = readQuery(c, deskQuerySchema);

  const followUps = await listFollowUps(services, query);
  const { stories, total } = await listStories(services, query);

  c.header(TOTAL_HEADER, String(total));
  return c.json([...followUps, ...stories.map(({ row }) => row)]);
});

deskRoutes.get('/api/admin/desk/status', async (c) => {
  const { db } = c.env.services;

  const feed = await db.selectFrom('feeds').select('id').limit(1).executeTakeFirst();

  return c.json({
    lastIssue: await findLastIssue(db),
    mutedWords: await listMutedWords(db),
    hasFeeds: feed !== undefined,
  } satisfies DeskStatus);
});

deskRoutes.get('/api/admin/desk/groups/:id/items', async (c) => {
  const { db } = c.env.services;

  const [members = []] = (await findReports(db, await resolveStories(db, [readId(c)]))).values();

  return c.json(
    members.map(
      ({ id, title, content, link, source, publishedAt }): StoryReport => ({
        id,
        title,
        excerpt: excerptOf(content),
        link,
        source,
        publishedAt: publishedAt.toISOString(),
      }),
    ),
  );
});

deskRoutes.post('/api/admin/desk/groups/:id/split', async (c) => {
  const id = readId(c);
  const { itemIds } = await readJson(c, splitSchema);

  return c.json({ groupId: await splitStory(c.env.services, id, itemIds) });
});

deskRoutes.post('/api/admin/desk/merge', async (c) => {
  const { groupIds } = await readJson(c, mergeSchema);

  return c.json({ groupId: await mergeStories(c.env.services, groupIds) });
});

deskRoutes.put('/api/admin/desk/dismissals', async (c) => {
  const dismissal = await readJson(c, dismissalSchema);

  await setDismissed(c.env.services.db, dismissal);

  return c.json({ success: true });
});

deskRoutes.put('/api/admin/desk/muted-words', async (c) => {
  const { db } = c.env.services;
  const { words } = await readJson(c, mutedWordsSchema);

  await replaceMutedWords(db, words);

  return c.json({ words: await listMutedWords(db) });
});

deskRoutes.post('/api/admin/desk/draft', async (c) => {
  const request = await readJson(c, draftSchema);

  return c.json(await draftIssue(c.env.services, request), 201);
});

deskRoutes.post('/api/admin/desk/story-from-url', async (c) => {
  const { url } = await readJson(c, addressSchema);

  return c.json(await storyBlockFromUrl(c.env.services, url));
});
