import type { Generated } from 'kysely';
import type { Role } from '../../contract/auth.ts';

export interface AuthTables {
  /** Every user, whatever the role. One who is only invited has no credentials yet. */
  administrators: {
    id: Generated<number>;
    name: string;
    email: string;
    role: Generated<Role>;
    passwordHash: string | null;
    keyHash: string | null;
    invitationHash: string | null;
    invitationExpiresAt: Date | null;
    invitedBy: number | null;
    createdAt: Date;
    lastLoginAt: Date | null;
  };
  secondFactors: {
    administratorId: number;
    secret: string;
    /** The 30-second step of the last code that was accepted. */
    lastStep: Generated<number>;
    /** Null until a code has shown that the app has the secret. */
    confirmedAt: Date | null;
  };
  recoveryCodes: { administratorId: number; codeHash: string };
  sessions: {
    id: Generated<number>;
    administratorId: number;
    tokenHash: string;
    cookieHash: string;
    csrfKey: string;
    ipAddress: string;
    userAgent: string;
    createdAt: Date;
    lastSeenAt: Date;
  };
  loginAttempts: {
    /** A network, or `user 3` for the codes of one user. */
    address: string;
    attempts: number;
    blocks: number;
    blockedUntil: Date | null;
    lastAttemptAt: Date;
    /** The users whom the attempts were aimed at. */
    aimedAt: number[];
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends AuthTables {}
}
