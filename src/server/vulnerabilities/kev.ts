import { sql } from 'kysely';
import * as z from 'zod';
import { calendarDate } from '../../lib/fields.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { KEV_URL } from '../platform/settings.ts';
import { downloadJson, isDownloadFailure, UnusableDownload } from './download.ts';

const KEV_MIRROR =
  'https://raw.githubusercontent.com/cisagov/kev-data/develop/known_exploited_vulnerabilities.json';

const MOST_WITHDRAWN_AT_ONCE = 500;

/** Only the id and the date are worth refusing a catalogue for. */
const prose = z
  .string()
  .transform((text) => text.replaceAll('\0', '').toWellFormed().trim())
  .catch('');

const catalogueSchema = z.object({
  count: z.number(),
  vulnerabilities: z.array(
    z.object({
      cveID: z
        .string()
        .trim()
        .regex(/^CVE-\d{4}-\d{4,19}$/),
      dateAdded: calendarDate,
      dueDate: calendarDate.nullable().catch(null),
      vendorProject: prose,
      product: prose,
      vulnerabilityName: prose,
      shortDescription: prose,
      requiredAction: prose,
      knownRansomwareCampaignUse: prose,
      notes: prose,
    }),
  ),
});

type Catalogue = z.infer<typeof catalogueSchema>['vulnerabilities'];

/** CISA's catalogue of known exploited vulnerabilities, from the first source that has it whole. */
export async function downloadKev(
  services: Services,
  url: string,
  deadline: number,
  mirror = mirrorOf(url),
): Promise<Catalogue> {
  if (!mirror) return downloadWhole(services, url, deadline);

  // A refusal may also be silence, so the mirror keeps half of the time.
  const halfway = (Date.now() + deadline) / 2;
  return downloadWhole(services, url, halfway).catch((refusal: unknown) => {
    if (!isDownloadFailure(refusal)) throw refusal;

    return downloadWhole(services, mirror, deadline).catch((error: unknown) => {
      if (isDownloadFailure(error))
        error.message = `${refusal.message} Its mirror: ${error.message}`;
      throw error;
    });
  });
}

/** CISA refuses some cloud addresses. An address that the owner chose has no mirror. */
export function mirrorOf(url: string): string | undefined {
  return url === KEV_URL ? KEV_MIRROR : undefined;
}

async function downloadWhole(
  services: Services,
  url: string,
  deadline: number,
): Promise<Catalogue> {
  const { count, vulnerabilities } = await downloadJson(services, url, catalogueSchema, deadline);
  if (vulnerabilities.length === 0) throw new UnusableDownload('The catalogue is empty.');
  if (vulnerabilities.length < count) {
    const found = vulnerabilities.length;
    throw new UnusableDownload(`The catalogue is cut off: it has ${found} of ${count} entries.`);
  }
  return vulnerabilities;
}

/** Replaces the stored catalogue, and returns the ids whose entries changed. */
export async function storeKev(trx: Database, catalogue: Catalogue, now: Date): Promise<string[]> {
  const entries = new Map(catalogue.map((entry) => [entry.cveID, entry]));
  const rows = [...entries.values()].map((entry) => ({
    ...entry,
    cveId: entry.cveID,
    ransomwareUse: entry.knownRansomwareCampaignUse === 'Known',
  }));

  const written = await sql<{ cveId: string }>`
    insert into known_exploited as stored (
      cve_id, vendor, product, name, description, required_action,
      date_added, due_date, ransomware_use, notes, first_seen_at
    )
    select *, ${now}::timestamptz from ${rowsOf(rows, {
      cveId: 'text',
      vendorProject: 'text',
      product: 'text',
      vulnerabilityName: 'text',
      shortDescription: 'text',
      requiredAction: 'text',
      dateAdded: 'date',
      dueDate: 'date',
      ransomwareUse: 'boolean',
      notes: 'text',
    })}
    on conflict (cve_id) do update
    set vendor = excluded.vendor, product = excluded.product, name = excluded.name,
        description = excluded.description, required_action = excluded.required_action,
        date_added = excluded.date_added, due_date = excluded.due_date,
        ransomware_use = excluded.ransomware_use, notes = excluded.notes
    where to_jsonb(stored) - 'first_seen_at' <> to_jsonb(excluded) - 'first_seen_at'
    returning cve_id
  `.execute(trx);

  const withdrawn = await withdrawOthers(trx, [...entries.keys()]);
  return [...written.rows.map(({ cveId }) => cveId), ...withdrawn];
}

/** Now and then CISA takes an entry back. A file that lacks many is an excerpt, and takes none. */
async function withdrawOthers(trx: Database, listed: string[]): Promise<string[]> {
  const others = await trx
    .selectFrom('knownExploited')
    .select('cveId')
    .where('cveId', '<>', sql<string>`all(${listed})`)
    .execute();
  if (others.length > MOST_WITHDRAWN_AT_ONCE) return [];

  const ids = others.map(({ cveId }) => cveId);
  await trx.deleteFrom('knownExploited').where('cveId', '=', anyOf(ids)).execute();
  return ids;
}
