import type { Feed, FeedCategory } from '../../contract/feeds.ts';
import { type Query, refresh, useQuery } from '../api/index.ts';

export const FEEDS = '/api/admin/rss-feeds';
export const ITEMS = '/api/admin/rss-items';

export const CATEGORY_LABELS: Record<FeedCategory, string> = {
  cybersecurity: 'Cybersecurity',
  technology: 'Technology',
  'data-privacy': 'Data Privacy',
  'ai-ml': 'AI/ML',
  'cloud-security': 'Cloud Security',
  'incident-response': 'Incident Response',
};

export function useFeeds(): Query<Feed[]> {
  return useQuery(FEEDS);
}

/** Everything that is made from feeds. */
export function refreshFeeds(): void {
  refresh(FEEDS, ITEMS, '/api/admin/news', '/api/admin/desk');
}
