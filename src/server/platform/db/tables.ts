import type { Generated } from 'kysely';
import type { SecuritySeverity } from '../../../contract/auth.ts';

/** Each folder's `tables.ts` adds those that it owns. Names are camelCase here, snake_case in SQL. */
export interface Tables {
  securityEvents: {
    id: Generated<number>;
    event: string;
    severity: SecuritySeverity;
    ipAddress: string;
    detail: string;
    actor: Generated<string>;
    repeats: Generated<number>;
    createdAt: Date;
  };
  /** When each piece of timed work is next due. */
  chores: { name: string; dueAt: Date };
}
