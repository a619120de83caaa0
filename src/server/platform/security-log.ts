import { sql } from 'kysely';
import type { SecurityEvent, SecuritySeverity } from '../../contract/auth.ts';
import { after, MINUTE } from '../../lib/dates.ts';
import { truncate } from '../../lib/text.ts';
import { currentActor } from './actor.ts';
import type { Database } from './db/database.ts';
import type { Services } from './services.ts';

const SEVERITY_OF = {
  login_success: 'info',
  login_failed: 'warning',
  ip_blocked: 'critical',
  logout: 'info',
  csrf_token_refused: 'high',
  origin_refused: 'high',
  role_refused: 'high',
  fetch_address_refused: 'warning',
  credentials_changed: 'high',
  credentials_reset: 'high',
  current_credentials_wrong: 'high',
  second_factor_failed: 'high',
  second_factor_enabled: 'info',
  second_factor_disabled: 'high',
  recovery_code_used: 'high',
  recovery_codes_renewed: 'info',
  session_ended: 'info',
  user_invited: 'high',
  user_joined: 'info',
  user_reset: 'high',
  user_removed: 'high',
  role_changed: 'high',
  mail_draft_saved: 'info',
  newsletter_published: 'info',
  newsletter_changed: 'info',
  newsletter_unpublished: 'info',
  newsletter_deleted: 'warning',
  newsletters_imported: 'info',
  feed_deleted: 'info',
  preview_link_created: 'info',
  preview_links_revoked: 'info',
  page_published: 'info',
  page_changed: 'info',
  page_unpublished: 'info',
  page_deleted: 'warning',
  backup_downloaded: 'high',
  backup_restored: 'high',
  settings_changed: 'info',
} satisfies Record<string, SecuritySeverity>;

export type SecurityEventName = keyof typeof SEVERITY_OF;

/** The address of what the server did by itself. */
export const NO_CLIENT = 'server';

/** For an event that is logged far from the route that caused it. */
export function currentAddress(): string {
  return currentActor()?.ipAddress ?? NO_CLIENT;
}

/** Kept for each kind of event, so that a flood of one kind pushes out no other. */
export const KEPT_PER_EVENT = 500;

const MERGE_WITHIN = 10 * MINUTE;

/** `detail` is shown in the portal: never pass a credential or what was typed as one. */
export async function logSecurityEvent(
  { db, now }: Pick<Services, 'db' | 'now'>,
  event: SecurityEventName,
  ipAddress: string,
  detail = '',
): Promise<void> {
  const actor = currentActor()?.email ?? '';
  const entry = { event, ipAddress, actor, detail: truncate(detail, 300) };

  const merged = await db
    .updateTable('securityEvents')
    .set({ repeats: sql`repeats + 1`, createdAt: now() })
    .where((eb) => eb.and(entry))
    .where('severity', '!=', 'info')
    .where('createdAt', '>', after(now(), -MERGE_WITHIN))
    .executeTakeFirst();
  if (merged.numUpdatedRows > 0) return;

  await db
    .insertInto('securityEvents')
    .values({ ...entry, severity: SEVERITY_OF[event], createdAt: now() })
    .execute();

  const surplus = db
    .selectFrom('securityEvents')
    .select('id')
    .where('event', '=', event)
    .orderBy('id', 'desc')
    .offset(KEPT_PER_EVENT);
  await db.deleteFrom('securityEvents').where('id', 'in', surplus).execute();
}

/** Newest first. */
export async function listSecurityEvents(
  db: Database,
  { limit = 200, event, since }: { limit?: number; event?: SecurityEventName; since?: Date } = {},
): Promise<SecurityEvent[]> {
  let query = db.selectFrom('securityEvents').selectAll();
  if (event) query = query.where('event', '=', event);
  if (since) query = query.where('createdAt', '>=', since);

  const rows = await query
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ createdAt, ...row }) => ({ ...row, timestamp: createdAt.toISOString() }));
}
