// A backup is lines of JSON: the header, each table followed by its rows, the pictures, and the end.
// A row is an array in the order of its table's `columns`. Each value is null or the text that
// Postgres writes for it, with times in UTC. A download from the portal has its pictures after the end.
import * as z from 'zod';
import { mediaPath, parseMediaPath } from '../../../lib/media.ts';

/**
 * Changes with the layout of the file: 1 had no pictures, and 2 none after the end. New tables and
 * columns are told by `migrations`.
 */
export const FORMAT = 3;

/** All that every format, past and future, promises about its first line. */
export const signatureSchema = z.object({ watchdesk: z.literal('backup'), format: z.int().min(1) });

export const headerSchema = signatureSchema.extend({
  createdAt: z.string(),
  migrations: z.array(z.string()).min(1),
});

export const tableSchema = z.object({
  table: z.string(),
  columns: z.array(z.string()).min(1),
  /** The last value that each identity column handed out, so that no deleted id comes back. */
  sequences: z.record(z.string(), z.string()),
});

export const pictureSchema = z.object({
  // It becomes the name of a file.
  picture: z.string().refine((name) => parseMediaPath(mediaPath(name))),
  /** Absent where the file lies beside the backup, follows its last line, or was lost. */
  base64: z.string().optional(),
});

/** The hash, in hex, is of all the uncompressed lines before this one. */
export const endSchema = z.object({ end: z.literal(true), sha256: z.string() });

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupTable = z.infer<typeof tableSchema>;
export type BackupPicture = z.infer<typeof pictureSchema>;
export type BackupEnd = z.infer<typeof endSchema>;

/** The number of rows of each table. */
export type RowCounts = Record<string, number>;

/** About how much text is read from or sent to the database at a time. */
export const BATCH_BYTES = 2 * 1024 * 1024;
