// The parts of the CVE Record Format (JSON 5) that the site shows.
import * as z from 'zod';
import { calendarDate } from '../../../lib/fields.ts';
import { foldWhitespace, truncate } from '../../../lib/text.ts';

/** What publishers write where a field is required and they have nothing to say. */
const NOTHING = /^(?:n\/?a|unknown|unspecified|not applicable|-)$/i;

function storable(text: string, maxLength: number): string {
  return truncate(text.replaceAll('\0', '').toWellFormed().trim(), maxLength);
}

function line(maxLength: number) {
  return z
    .string()
    .transform((text) => foldWhitespace(storable(text, maxLength)))
    .transform((text) => (NOTHING.test(text) ? '' : text))
    .catch('');
}

/** One odd entry is not worth refusing a record for. */
function listOf<T>(entry: z.ZodType<T>) {
  return z
    .array(z.unknown())
    .default([])
    .transform((entries) => entries.flatMap((one) => entry.safeParse(one).data ?? []));
}

/** The texts in English, or else the first. */
const english = listOf(z.object({ lang: line(20), value: z.string() })).transform((texts) => {
  const inEnglish = texts.filter(({ lang }) => /^en/i.test(lang));
  const chosen = inEnglish.length > 0 ? inEnglish : texts.slice(0, 1);
  return storable([...new Set(chosen.map(({ value }) => value.trim()))].join('\n\n'), 4096);
});

const day = z
  .string()
  .transform((timestamp) => timestamp.slice(0, 10))
  .pipe(calendarDate)
  .nullable()
  .catch(null);

const status = z.enum(['affected', 'unaffected', 'unknown']).catch('unknown');

/** A range whose end is "unspecified" is open, and not one version. */
const end = z
  .preprocess((text) => (NOTHING.test(String(text).trim()) ? '*' : text), line(1024))
  .catch('');

/** Some type a sign into the bound, and `<=` then counts, in whichever field it stands. */
const versionEntry = z
  .object({
    version: line(1024),
    status,
    versionType: line(128),
    lessThan: end,
    lessThanOrEqual: end,
    changes: listOf(z.object({ at: line(1024), status })),
  })
  .transform((entry) => {
    const bound = entry.lessThan || entry.lessThanOrEqual;
    const bare = bound.replace(/^(?:<=?|≤) ?/, '');
    return entry.lessThan && !/^(?:<=|≤)/.test(bound)
      ? { ...entry, lessThan: bare, lessThanOrEqual: '' }
      : { ...entry, lessThan: '', lessThanOrEqual: bare };
  });

const product = z.object({
  vendor: line(512),
  product: line(2048),
  packageName: line(512),
  platforms: listOf(line(100)),
  defaultStatus: status,
  versions: listOf(versionEntry),
});

const cvss = z
  .object({ baseScore: z.number().min(0).max(10), vectorString: line(250) })
  .optional()
  .catch(undefined);

const ssvc = z.object({
  type: z.string().regex(/^ssvc$/i),
  content: z.object({ timestamp: day, options: listOf(z.record(z.string(), line(40))) }),
});

const container = z.object({
  providerMetadata: z.object({ shortName: line(40) }).catch({ shortName: '' }),
  title: line(256),
  tags: listOf(line(40)),
  descriptions: english,
  solutions: english,
  workarounds: english,
  rejectedReasons: english,
  replacedBy: listOf(line(30)),
  affected: listOf(product),
  metrics: listOf(
    z.object({
      cvssV4_0: cvss,
      cvssV3_1: cvss,
      cvssV3_0: cvss,
      cvssV2_0: cvss,
      other: ssvc.optional().catch(undefined),
    }),
  ),
  problemTypes: listOf(
    z.object({ descriptions: listOf(z.object({ cweId: line(12), description: line(200) })) }),
  ),
  references: listOf(z.object({ url: z.string().max(2048), tags: listOf(z.string()) })),
});

export const recordSchema = z.object({
  cveMetadata: z.object({
    cveId: z.string(),
    state: z.enum(['PUBLISHED', 'REJECTED', 'RESERVED']),
    assignerShortName: line(40),
    datePublished: day,
    dateUpdated: day,
  }),
  containers: z.object({ cna: container, adp: listOf(container) }).optional(),
});

export type Container = z.infer<typeof container>;
export type ProductEntry = z.infer<typeof product>;
export type VersionEntry = z.infer<typeof versionEntry>;
