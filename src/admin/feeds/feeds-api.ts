import { AUTOMATIC_PRIORITY, type Feed, type FeedCategory } from '../../contract/feeds.ts';
import { type Query, refresh, useQuery } from '../api/index.ts';

export const CATEGORY_LABELS: Record<FeedCategory, string> = {
  cybersecurity: 'Cybersecurity',
  technology: 'Technology',
  'data-privacy': 'Data Privacy',
  'ai-ml': 'AI/ML',
  'cloud-security': 'Cloud Security',
  'incident-response': 'Incident Response',
};

export const NOT_PUBLIC_YET = `Items of these feeds go to your Desk, and not to the public news. To make them public, give a feed priority ${AUTOMATIC_PRIORITY} or more, or press Process Items.`;

export function useFeeds(): Query<Feed[]> {
  // This screen has an "Authentication Required" view of its own.
  return useQuery('GET /api/admin/rss-feeds', {}, { showsExpiry: true });
}

/** Everything that is made from feeds. */
export function refreshFeeds(): void {
  refresh('/api/admin/rss-feeds', '/api/admin/rss-items', '/api/admin/news', '/api/admin/desk');
}
