import * as z from 'zod';
import { DAY, HOUR } from '../../../lib/dates.ts';
import type { Services } from '../../platform/services.ts';
import { downloadJson, ErrorStatus, UnusableDownload } from '../download.ts';
import { malformed, type Reading, readRecord } from './read-record.ts';

const reservation = z.object({ state: z.literal('RESERVED') });

/** It throws only where the source said nothing about the id. */
export async function downloadRecord(
  services: Services,
  source: string,
  cveId: string,
  deadline: number,
): Promise<Reading> {
  const base = source.replace(/\/$/, '');

  try {
    return readRecord(
      cveId,
      await downloadJson(services, `${base}/${cveId}`, z.unknown(), deadline),
    );
  } catch (error) {
    if (error instanceof ErrorStatus && error.status === 404) {
      const isHeld = await isReserved(services, base, cveId, deadline);
      return { state: isHeld ? 'reserved' : 'missing', detail: '' };
    }
    if (error instanceof ErrorStatus || !(error instanceof UnusableDownload)) throw error;
    return malformed('It is empty, cut off, or not JSON.');
  }
}

/** How long to leave a source alone that refuses or is overloaded. Undefined for other failures. */
export function pauseAskedBy(error: Error): number | undefined {
  if (!(error instanceof ErrorStatus && [403, 429, 503].includes(error.status))) return undefined;

  const asked = Number(error.retryAfter) * 1000 || Date.parse(error.retryAfter) - Date.now();
  return asked > 0 ? Math.min(asked, DAY) : HOUR;
}

/** CVE Services has no record of a reserved id, but tells its state at `/api/cve-id`. */
async function isReserved(
  services: Services,
  base: string,
  cveId: string,
  deadline: number,
): Promise<boolean> {
  if (!base.endsWith('/api/cve')) return false;

  try {
    await downloadJson(services, `${base}-id/${cveId}`, reservation, deadline);
    return true;
  } catch (error) {
    if (error instanceof UnusableDownload && pauseAskedBy(error) === undefined) return false;
    throw error;
  }
}
