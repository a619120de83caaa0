import { issuesAsRss } from '../document/feeds/issue-feeds.ts';
import { RSS_TYPE } from '../document/feeds/rss.ts';
import { readSnapshot } from '../layouts/snapshot.ts';

export async function GET(): Promise<Response> {
  return new Response(await issuesAsRss(readSnapshot()), { headers: { 'Content-Type': RSS_TYPE } });
}
