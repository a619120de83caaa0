import { errorCode } from '../../../lib/errors.ts';

export class DatabaseUnavailableError extends Error {
  constructor(cause: unknown) {
    const reason = cause instanceof Error && cause.message ? cause.message : 'no connection';
    super(`The database could not be reached (${reason}).`, { cause });
  }
}

/** The message is a sentence for the user. */
export class DiskFullError extends DatabaseUnavailableError {
  constructor(freeMb: number, neededMb: number) {
    super(undefined);
    this.message = `The server’s disk is full: ${freeMb} MB are free, and the database needs ${neededMb} MB. Nothing can be saved until there is room.`;
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return errorCode(error) === '23505';
}

/** A wrong user, password or database name, which no second attempt mends. */
export function isWrongLogin(error: unknown): boolean {
  return /^(28|3D)/.test(errorCode(error));
}

/** True when the connection failed or broke, as opposed to a query being wrong. */
export function isDatabaseDown(error: unknown): boolean {
  if (error instanceof DatabaseUnavailableError) return true;
  if (/^(08|57P0|53300|ECONNRESET|EPIPE)/.test(errorCode(error))) return true;

  // The drivers give these two no code.
  return error instanceof Error && /^Connection terminated|is not queryable$/.test(error.message);
}
