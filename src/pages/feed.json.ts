import { issuesAsJsonFeed } from '../document/feeds/issue-feeds.ts';
import { readSnapshot } from '../layouts/snapshot.ts';

export function GET(): Response {
  return Response.json(issuesAsJsonFeed(readSnapshot()));
}
