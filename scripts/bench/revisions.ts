import { sql } from 'kysely';
import type { IssueBlock } from '../../src/document/blocks/block.ts';
import { MB } from '../../src/lib/bytes.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { apiClient } from '../../tests/support/client.ts';
import { createIssue } from '../../tests/support/issues.ts';
import { startPostgres } from '../../tests/support/postgres-cluster.ts';
import { sampleIssue } from './sample-issue.ts';

const ISSUES = 13;
const SAVES = 30;
const TEN_YEARS = 520;

/** The room that issues and their revisions take, where each save rewrites a story. */
export async function run(): Promise<void> {
  const postgres = await startPostgres();
  const db = openPostgres(postgres.url);
  await migrate(db);
  await insertAdministrator(db);
  const app = await startAppServer(db);

  try {
    const session = await app.newSession();
    const admin = apiClient(
      () => app.url,
      async () => session,
    );
    console.log(`${ISSUES} issues of 15 KB, saved ${SAVES} times each, scaled to ${TEN_YEARS}`);

    for (const [name, bodyOf] of Object.entries({ stories: storiesAt, essays: essayAt })) {
      const before = await sizes(db);
      for (let number = 1; number <= ISSUES; number++) {
        const { id } = await createIssue(admin, { blocks: bodyOf(number, 0) });
        for (let save = 1; save <= SAVES; save++) {
          await admin.put(`/api/admin/newsletters/${id}`, { blocks: bodyOf(number, save) });
        }
        await admin.put(`/api/admin/newsletters/${id}/publish`);
      }

      const after = await sizes(db);
      const grown = (part: keyof typeof after): string =>
        (((after[part] - before[part]) * TEN_YEARS) / ISSUES / MB).toFixed(0);
      console.log(`  ${name}: revisions ${grown('revisions')} MB, issues ${grown('issues')} MB`);
    }
  } finally {
    await app.stop();
    await db.destroy();
    await postgres.stop();
  }
}

/** Each save has put a new description into the next story. */
function storiesAt(number: number, saves: number): IssueBlock[] {
  const { blocks } = sampleIssue(number);
  const stories = blocks.filter(({ kind }) => kind === 'story').length;

  return blocks.map((block, index) => {
    const rewrites = Math.max(0, Math.ceil((saves - index) / stories));
    const other = sampleIssue(number + 1000 * rewrites).blocks[index];
    return 'description' in block && other?.kind === 'story'
      ? { ...block, description: other.description }
      : block;
  });
}

function essayAt(number: number, saves: number): IssueBlock[] {
  const texts = storiesAt(number, saves).map((block) =>
    'description' in block ? block.description : '',
  );
  return [{ kind: 'text', id: 'text', markdown: texts.join('\n\n') }];
}

async function sizes(db: Database): Promise<{ revisions: number; issues: number }> {
  await sql`vacuum full`.execute(db);
  const sizeOf = (pattern: string) => sql`(
    select sum(pg_total_relation_size(oid))::float from pg_class
    where relkind = 'r' and relname ~ ${pattern}
  )`;
  return db
    .selectNoFrom([
      sizeOf('^revision').$castTo<number>().as('revisions'),
      sizeOf('^(newsletters|stories)$').$castTo<number>().as('issues'),
    ])
    .executeTakeFirstOrThrow();
}
