// What holds for a row of `groups`: the editor's choice, or else what the rules say.
import { sql } from 'kysely';
import type { Genre, Severity } from '../../../lib/rating.ts';

export const SEVERITY = sql<Severity>`coalesce(chosen_severity, groups.severity)`;

export const AUTOMATIC_CATEGORY = sql<string>`coalesce(own_category, groups.category)`;

export const CATEGORY = sql<string>`coalesce(chosen_category, own_category, groups.category)`;

export const CATEGORY_REASON = sql<string>`
  coalesce('mentions “' || own_keyword || '”', category_reason)
`;

export const GENRE = sql<Genre>`coalesce(chosen_genre, evidence ->> 'genre')`;

/** Why the story is kept from the public unless the editor lets it through. Null for most. */
export const HELD_REASON = sql<string | null>`
  case
    when chosen_genre = 'promo' then 'you marked it as an advertisement'
    when chosen_genre = 'offtopic' then 'you marked it as off-topic'
    when ${SEVERITY} in ('high', 'critical') then null
    when ${GENRE} in ('promo', 'offtopic') then evidence ->> 'genreReason'
  end
`;

/** The editor has worked on it. What they did in the first release shows in `chosen_hidden`. */
export const IS_ARRANGED = sql<boolean>`(arranged or chosen_hidden is not null)`;

export const IS_HIDDEN = sql<boolean>`coalesce(chosen_hidden, ${HELD_REASON} is not null)`;
