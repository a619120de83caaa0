import { sql } from 'kysely';
import type { Dashboard, Range } from '../../contract/analytics.ts';
import type { Role } from '../../contract/auth.ts';
import { listUsers } from '../auth/users.ts';
import type { Database } from '../platform/db/database.ts';
import { listSecurityEvents } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { readAnalytics } from './figures.ts';
import { rollUpEvents } from './roll-up.ts';
import { takeInParkedCalls } from './take-in.ts';

type Counting = Pick<Services, 'db' | 'now' | 'settings' | 'trackingQueue'>;

/** Before figures are read, so that they include the latest view. */
export async function countWaitingEvents(services: Counting): Promise<void> {
  await takeInParkedCalls(services, Date.now() + 8000);
  await rollUpEvents(services.db, Date.now() + 5000);
}

export async function readDashboard(
  services: Counting,
  range: Range,
  role: Role = 'editor',
): Promise<Dashboard> {
  const { db, now } = services;
  await countWaitingEvents(services);

  return {
    stats: await readStats(db),
    analytics: await readAnalytics(services, range),
    users: role === 'admin' ? await listUsers(db) : [],
    securityLogs: role === 'admin' ? await listSecurityEvents(db) : [],
    timestamp: now().toISOString(),
  };
}

function readStats(db: Database): Promise<Dashboard['stats']> {
  return db
    .selectFrom('newsletters')
    .select([
      sql<number>`(select count(password_hash) from administrators)`.as('totalUsers'),
      sql<number>`count(*)`.as('totalNewsletters'),
      sql<number>`count(*) filter (where status = 'published')`.as('publishedNewsletters'),
      sql<number>`(select count(*) from feeds)`.as('totalFeeds'),
    ])
    .executeTakeFirstOrThrow();
}
