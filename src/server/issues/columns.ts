import { sql } from 'kysely';
import type { StoryBlock } from '../../document/story-block.ts';

/** The short columns of a draft. */
export const DETAILS = [
  'id',
  'slug',
  'template',
  'title',
  'summary',
  'author',
  'issueNumber',
  'readTime',
  'publicationDate',
  'corrections',
  'updatedAt',
] as const;

/** An issue's stories, read in the same statement so that they belong to the same version. */
const stories = sql<StoryBlock[]>`(
  select coalesce(json_agg(json_build_object(
    'kind', 'story', 'note', '', 'showRating', true,
    'id', id,
    'title', title,
    'description', description,
    'source', source,
    'sourceUrl', source_url,
    'publishedDate', coalesce(to_char(published_date, 'YYYY-MM-DD'), ''),
    'category', category,
    'severity', severity,
    'otherOutlets', other_outlets,
    'groupId', group_id,
    'excerpt', excerpt
  ) order by position), '[]')
  from stories where newsletter_id = newsletters.id
)`.as('stories');

export const BODY = ['content', 'takeaways', 'topics', stories] as const;
