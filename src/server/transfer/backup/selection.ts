// What a backup holds. A table or column that is not named here is always in it, whole.
import { type RawBuilder, sql } from 'kysely';
import type { ForeignKey } from './catalogue.ts';

export interface Selection {
  /** By table: the condition for the rows that are kept. */
  rows: Record<string, string>;
  /** By `table.column`: what is written in its place. */
  values: Record<string, string>;
}

const NONE = 'false';

/** All but what would let a reader of the file log in, or tell who a visitor was. */
export const EVERYTHING: Selection = {
  rows: { sessions: NONE, analytics_salts: NONE },
  values: {},
};

const CHOSEN_STORIES = `
  select id from groups
  where arranged or dismissed or note <> '' or kept_at is not null
    or num_nonnulls(chosen_severity, chosen_category, chosen_genre, chosen_hidden) > 0
  union select group_id from stories
  union select group_id from clippings
  union select group_id from feed_items where saved_at is not null
  union select group_id from news
  where num_nonnulls(edited_title, edited_summary, edited_severity, edited_category) > 0
    or (hidden and held_reason is null) or id in (select news_id from wrong_mentions)`;

const CHOSEN_REPORTS = `select id from feed_items where group_id in (${CHOSEN_STORIES})`;

const SAVED_LINKS = 'select id from feed_items where saved_at is not null';

/** Without what is fetched or derived again, which is nearly all of a database's size. */
export const OWN_WORK: Selection = {
  rows: {
    ...EVERYTHING.rows,
    groups: `id in (${CHOSEN_STORIES}) or merged_into in (${CHOSEN_STORIES})`,
    news: `group_id in (${CHOSEN_STORIES})`,
    feed_items: `group_id in (${CHOSEN_STORIES}) or saved_at is not null`,
    articles: `report_id in (${SAVED_LINKS})`,
    article_words: `report_id in (${SAVED_LINKS})`,
    report_turns: `report_id in (${CHOSEN_REPORTS}) and other_id in (${CHOSEN_REPORTS})`,
    pruned_items: NONE,
    read_reports: NONE,
    report_words: NONE,
    passages: NONE,
    passage_subjects: NONE,
    news_subjects: NONE,
    cve_mentions: NONE,
    search_passages: NONE,
    search_news: NONE,
    cve_records: NONE,
    epss_scores: NONE,
    vulnerability_syncs: NONE,
    chores: NONE,
  },
  // So that what was left out is derived and fetched again.
  values: {
    'newsletters.rules': "''",
    'groups.rules': "''",
    'feeds.etag': 'null',
    'feeds.last_modified': 'null',
    'feeds.body_hash': 'null',
    'feeds.reports_hash': 'null',
  },
};

/** The selected rows of `table`, and those that a kept row of another table points at. */
export function keptRows(
  table: string,
  selection: Selection,
  foreignKeys: ForeignKey[],
): RawBuilder<unknown> {
  const selected = selection.rows[table];
  if (selected === undefined) return sql`true`;

  const others = foreignKeys.filter(({ target }) => target !== table);
  const pointedAt = foreignKeys
    .filter(({ target }) => target === table)
    .map(
      (key) => sql`(${sql.raw(key.targetColumns)}) in (
        select ${sql.raw(key.columns)} from ${sql.id(key.table)}
        where ${keptRows(key.table, selection, others)}
      )`,
    );
  return sql.join([sql.raw(`(${selected})`), ...pointedAt], sql` or `);
}
