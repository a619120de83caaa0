import { sql } from 'kysely';
import type { DeskRow } from '../../src/contract/desk.ts';
import type { FeedReport } from '../../src/contract/feeds.ts';
import { cleanUrl } from '../../src/lib/clean-url.ts';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { apiClient } from '../../tests/support/client.ts';
import { startOutlets } from '../../tests/support/outlets.ts';
import { fitWeights } from '../fit/fit-weights.ts';
import { type JudgedWeek, type Scores, scoresOf } from './scores.ts';
import type { Headline, Week } from './weeks.ts';

interface Target {
  key: keyof Scores;
  label: string;
  goal: number;
  /** The run fails where the mean over the weeks is outside these. */
  floor: number;
  ceiling?: number;
}

export const TARGETS: Target[] = [
  { key: 'groupingF1', label: 'Grouping F1', goal: 0.91, floor: 0.91 },
  { key: 'groupingPrecision', label: 'Grouping precision', goal: 0.92, floor: 0.93 },
  { key: 'severity', label: 'Severity', goal: 0.83, floor: 0.815 },
  { key: 'criticalPrecision', label: 'Critical: precision', goal: 0.8, floor: 0.78 },
  { key: 'criticalRecall', label: 'Critical: recall', goal: 0.85, floor: 0.81 },
  { key: 'category', label: 'Category', goal: 0.85, floor: 0.85 },
  { key: 'nonReportsFound', label: 'Non-reports found', goal: 0.85, floor: 0.84 },
  { key: 'reportsKept', label: 'Reports kept', goal: 0.96, floor: 0.955 },
  { key: 'reportsHidden', label: 'Reports hidden', goal: 0.01, floor: 0, ceiling: 0.012 },
  { key: 'junkShown', label: 'Junk among the public', goal: 0.05, floor: 0, ceiling: 0.09 },
  { key: 'mustCarry', label: 'Must-carry in top 25', goal: 11, floor: 10.4 },
  { key: 'repeats', label: 'Repeats in top 25', goal: 0, floor: 0, ceiling: 0 },
];

type Admin = ReturnType<typeof apiClient>;

/** Divides a week among fetches. */
type Delivery = (headlines: Headline[]) => Headline[][];

/** For each way of delivery, the scores of each of `weeks`, with weights fitted to the rest of `fittable`. */
export async function scoreWeeks(
  weeks: Week[],
  fittable: Week[],
  deliveries: Record<string, Delivery>,
): Promise<Record<string, Scores[]>> {
  const db = await openEmbedded({});
  const scores: Record<string, Scores[]> = {};

  try {
    await migrate(db);
    await insertAdministrator(db);

    for (const week of weeks) {
      fitWeights(fittable.filter((other) => other !== week));

      for (const [name, divide] of Object.entries(deliveries)) {
        await sql`truncate feeds, groups cascade`.execute(db);
        const judged = await judge(db, divide(week.headlines));
        scores[name] = [...(scores[name] ?? []), scoresOf(judged)];
      }
    }
  } finally {
    await db.destroy();
  }
  return scores;
}

/** Serves one feed for each outlet, and presses Fetch Now after each list of headlines. */
async function judge(db: Database, fetches: Headline[][]): Promise<JudgedWeek> {
  const app = await startAppServer(db);
  const session = await app.newSession();
  const admin = apiClient(
    () => app.url,
    async () => session,
  );
  const outlets = await startOutlets(admin);

  try {
    for (const headlines of fetches) {
      await outlets.deliver(
        headlines.map(({ source, title, summary, link, published }) => ({
          outlet: source,
          title,
          text: summary,
          link,
          date: published,
        })),
      );
    }
    return await readDesk(admin, fetches.flat());
  } finally {
    await Promise.all([outlets.stop(), app.stop()]);
  }
}

/** What the portal is told: the desk's rows in their order, and which reports each story has. */
async function readDesk(admin: Admin, headlines: Headline[]): Promise<JudgedWeek> {
  const desk: DeskRow[] = (await admin.get('/api/admin/desk')).body;
  const items: FeedReport[] = (await admin.get('/api/admin/rss-items?limit=1000')).body;

  const groupOf = new Map(items.map(({ link, groupId }) => [link, groupId]));
  const shown = new Set(
    desk.flatMap((row) => (row.run?.stories ?? [row]).map(({ groupId }) => groupId)),
  );
  const byStory = Map.groupBy(headlines, ({ link }) => {
    const groupId = groupOf.get(cleanUrl(new URL(link).href));
    if (!groupId || !shown.has(groupId)) throw new Error(`${link} is in no row of the desk.`);
    return groupId;
  });

  return {
    stories: [...byStory.values()],
    rows: desk.map((row) => ({ ...row, headlines: byStory.get(row.groupId ?? 0) ?? [] })),
  };
}
