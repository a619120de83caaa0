import { sql } from 'kysely';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { openPostgres } from '../../src/local/database/postgres.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { subjectReference } from '../../src/server/reference/subject-reference.ts';
import { indexIssues } from '../../src/server/search/index-issue.ts';
import { indexNews } from '../../src/server/search/index-news.ts';
import { search } from '../../src/server/search/search.ts';
import { loadDirectory } from '../../src/server/subjects/store.ts';
import { SubjectPage } from '../../src/ui/subject/SubjectPage.tsx';
import { startPostgres } from '../../tests/support/postgres-cluster.ts';
import { millisecondsOf } from './measure.ts';
import { idsUpTo, insertCorpus, PLANTED } from './search-corpus.ts';

const ISSUES = 500;
const NEWS = 100_000;
const PAGE_SIZE = 20;
const WARM_UPS = 20;
const ROUNDS = 200;

const SUBJECT_PAGE_GOAL = 2;

interface Case {
  name: string;
  text: string;
  /** The highest ratio of our p95 to the plain query's. */
  goal?: number;
}

const CASES: Case[] = [
  { name: 'word in 40% of rows', text: PLANTED.common.text, goal: 0.5 },
  { name: 'rare word', text: PLANTED.rare.text, goal: 1.5 },
  { name: 'CVE id', text: PLANTED.cve.text, goal: 1.5 },
  { name: 'word in 2.5% of rows', text: PLANTED.uncommon.text },
  { name: 'two words', text: `${PLANTED.common.text} ${PLANTED.uncommon.text}` },
  { name: 'unfinished word (plain finds nothing)', text: 'ransomw' },
  { name: 'alias (plain finds nothing)', text: 'Velvet Chollima' },
  { name: 'typo (plain finds nothing)', text: 'ransomeware' },
];

export async function run(): Promise<void> {
  const postgres = await startPostgres({ fsync: true });
  const db = openPostgres(postgres.url);
  try {
    await prepare(db);
    await compare(db);
    await compareSubjectPages(db);
  } finally {
    await db.destroy();
    await postgres.stop();
  }
}

export async function prepare(db: Database): Promise<void> {
  await migrate(db);
  await insertCorpus(db, ISSUES, NEWS);
  const indexing = await millisecondsOf(() => indexCorpus(db));

  await sql`
    create table plain as
    select id, title, text,
      setweight(to_tsvector('english', title), 'A') || to_tsvector('english', text) as document
    from (select id, title, text from passages union all select id, title, summary from news) as texts
  `.execute(db);
  await sql`create index on plain using gin (document)`.execute(db);
  await sql`vacuum analyze`.execute(db);
  await sql`checkpoint`.execute(db);

  const { rows } = await sql<{ size: string; subjects: string }>`
    select pg_size_pretty(
      pg_total_relation_size('search_passages') + pg_total_relation_size('search_news')
    ) as size, pg_size_pretty(
      pg_total_relation_size('passage_subjects') + pg_total_relation_size('news_subjects')
    ) as subjects
  `.execute(db);
  console.log(
    `Search: ${ISSUES} issues and ${NEWS} news items, indexed in ${Math.round(indexing / 1000)} s;`,
    `search rows and their indexes take ${rows[0]?.size}, mentions of subjects ${rows[0]?.subjects}.`,
  );
}

async function indexCorpus(db: Database): Promise<void> {
  for (const id of idsUpTo(ISSUES)) await indexIssues(db, [id]);
  await indexNews(db, idsUpTo(NEWS));
}

export async function compare(db: Database): Promise<void> {
  for (const { name, text, goal } of CASES) {
    const searchOurs = () => search(db, { text, page: 1, limit: PAGE_SIZE });
    if ((await searchOurs()).results.length === 0) throw new Error(`"${text}" found nothing.`);

    await race(db, { name, text, goal }, searchOurs);
  }
}

/** The page's queries and its HTML, against the plain search for its name. */
async function compareSubjectPages(db: Database): Promise<void> {
  for (const { text, share } of [PLANTED.commonSubject, PLANTED.rareSubject]) {
    const name = `page of a subject in ${share * 100}% of rows`;

    await race(db, { name, text, goal: SUBJECT_PAGE_GOAL }, async () => {
      const directory = await loadDirectory(db);
      const subject = directory.find(text.toLowerCase());
      const reference = subject && (await subjectReference(db, directory, subject));
      if (!reference?.coverage.length) throw new Error(`${text} has no coverage.`);
      renderToStaticMarkup(createElement(SubjectPage, { reference }));
    });
  }
}

async function race(
  db: Database,
  { name, text, goal }: Case,
  work: () => Promise<unknown>,
): Promise<void> {
  const ours: number[] = [];
  const plain: number[] = [];
  // In turns, so that whatever else the machine does falls on both.
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    ours.push(await millisecondsOf(work));
    plain.push(await millisecondsOf(() => searchPlainly(db, text)));
  }

  const ratio = percentile(ours, 0.95) / percentile(plain, 0.95);
  console.log(
    `  ${name}: ${describe(ours)}; plain ${describe(plain)}; p95 ratio ${ratio.toFixed(2)}`,
    goal ? `(goal ${goal}: ${ratio <= goal ? 'met' : 'MISSED'})` : '',
  );
}

/** The usual recipe at its best: a stored vector, an index, and headlines for one page only. */
function searchPlainly(db: Database, text: string): Promise<unknown> {
  return sql`
    select id, title, ts_headline('english', text, query) as passage
    from (
      select id, title, text, query from plain, websearch_to_tsquery('english', ${text}) as query
      where document @@ query order by ts_rank(document, query) desc limit ${PAGE_SIZE}
    ) as best
  `.execute(db);
}

function percentile(times: number[], share: number): number {
  const sorted = times.slice(WARM_UPS).sort((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN;
}

function describe(times: number[]): string {
  return `p50 ${percentile(times, 0.5).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)} ms`;
}
