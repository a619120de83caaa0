import { sql } from 'kysely';
import type { DeskRow } from '../../contract/desk.ts';

/**
 * Where a row of `groups` stands that was kept for next week. It is due once an issue has gone out
 * without it, and done with once an issue has it.
 */
export const KEPT = sql<DeskRow['kept']>`
  case
    when kept_at is null or exists (
      select from groups as part
      join stories on stories.group_id = part.id
      join newsletters on newsletters.id = newsletter_id and status = 'published'
      where (part.id = groups.id or part.merged_into = groups.id) and first_published_at >= groups.kept_at
    ) then null
    when exists (
      select from newsletters where status = 'published' and first_published_at >= kept_at
    ) then 'due'
    else 'waiting'
  end
`;
