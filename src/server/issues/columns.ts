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
    'kind', kind,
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
    'excerpt', excerpt,
    'note', note,
    'showRating', show_rating
  ) order by position), '[]')
  from stories where newsletter_id = newsletters.id and kind = 'story'
)`;

const isCurrent = sql`coalesce(blocks_version = version, false)`;
const BLOCKS = ['blocks', sql<boolean>`not ${isCurrent}`.as('hasStaleBlocks'), 'topics'] as const;

export const BODY = [...BLOCKS, 'content', 'takeaways', stories.as('stories')] as const;

/** The released fields repeat the blocks, so readers' queries fetch them only where they must. */
export const PUBLIC_BODY = [
  ...BLOCKS,
  sql<string>`case when ${isCurrent} or template = 'stories' then '' else content end`.as(
    'content',
  ),
  'takeaways',
  sql<StoryBlock[]>`case when ${isCurrent} then '[]'::json else ${stories} end`.as('stories'),
] as const;
