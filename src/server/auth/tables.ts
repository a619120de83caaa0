import type { Generated } from 'kysely';
import type { Role } from '../../contract/auth.ts';

export interface AuthTables {
  administrators: {
    id: Generated<number>;
    name: string;
    email: string;
    role: Generated<Role>;
    passwordHash: string;
    keyHash: string;
    createdAt: Date;
    lastLoginAt: Date | null;
  };
  sessions: {
    id: Generated<number>;
    administratorId: number;
    tokenHash: string;
    cookieHash: string;
    csrfKey: string;
    createdAt: Date;
    lastSeenAt: Date;
  };
  loginAttempts: {
    address: string;
    attempts: number;
    blocks: number;
    blockedUntil: Date | null;
    lastAttemptAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends AuthTables {}
}
