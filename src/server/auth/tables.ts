import type { Generated } from 'kysely';
import type { Role } from '../../contract/auth.ts';
import type { OptionalJson } from '../platform/db/columns.ts';

export interface Failure {
  id: string;
  /** Whose login was tried. 0 is nobody's. */
  userId: number;
  at: number;
  /** The id of the failure with which this one added up to a block. */
  block?: string;
}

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
    /** Only the user's password and security key open it, so no backup gives it away. */
    secret: string;
    /** The 30-second step of the last code that was accepted. */
    lastStep: Generated<number>;
    confirmedAt: Date;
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
    byRecoveryCode: Generated<boolean>;
    /** A secret that waits for its first code, plain and sealed. Sessions are in no backup. */
    proposedSecret: string | null;
    proposedSealed: string | null;
    createdAt: Date;
    lastSeenAt: Date;
  };
  loginAttempts: {
    /** A network, or `user 3` for the codes of one user. */
    address: string;
    failures: OptionalJson<Failure[]>;
    blocks: number;
    blockedUntil: Date | null;
    lastAttemptAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends AuthTables {}
}
