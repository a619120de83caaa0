import {
  type CveRecord,
  type Cvss,
  REFERENCE_KINDS,
  type RecordReference,
  type RecordState,
  type Ssvc,
} from '../../../contract/cve-record.ts';
import { distinctBy } from '../../../lib/lists.ts';
import { isWebUrl } from '../../../lib/urls.ts';
import { readProducts } from './products.ts';
import { type Container, recordSchema } from './schema.ts';

/** What one answer about an id says. Only a published one has a record. */
export interface Reading {
  state: RecordState;
  detail: string;
  record?: CveRecord;
}

/** A container, and whose word it is. */
type Part = Container & { source: string };

/** Raise it when a stored record may clear a version that it now would not, and make them all due. */
export const RECORD_RULES = 2;

const MOST_REFERENCES = 30;
const MOST_SCORES = 12;
const MOST_WEAKNESSES = 6;

const STANDARDS = [
  ['cvssV4_0', '4.0'],
  ['cvssV3_1', '3.1'],
  ['cvssV3_0', '3.0'],
  ['cvssV2_0', '2.0'],
] as const;

const KIND_OF_TAG = new Map<string, RecordReference['kind']>([
  ['vendor-advisory', 'advisory'],
  ['patch', 'patch'],
  ['mitigation', 'mitigation'],
  ['exploit', 'exploit'],
]);

/** A project's own advisory, which GitHub's records do not tag as one. */
const REPOSITORY_ADVISORY = /^https:\/\/github\.com\/[^/]+\/[^/]+\/security\/advisories\//;

export function readRecord(cveId: string, json: unknown): Reading {
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success) {
    const place = parsed.error.issues[0]?.path.join('.') || 'its top level';
    return malformed(`It is not in the documented form, at ${place}.`);
  }

  const { cveMetadata: about, containers } = parsed.data;
  if (about.cveId !== cveId) return malformed('It is the record of another id.');
  if (about.state === 'RESERVED') return { state: 'reserved', detail: '' };
  if (about.state === 'REJECTED') return { state: 'rejected', detail: rejection(containers?.cna) };
  if (!containers?.cna.descriptions) return malformed('It has no description.');

  const { cna, adp } = containers;
  const publisher = cna.providerMetadata.shortName || about.assignerShortName || 'the publisher';
  const own = { ...cna, source: publisher };
  const parts = [own, ...adp.map((part) => ({ ...part, source: nameOfEnricher(part) }))];

  const [cvss = null, ...otherScores] = scoresOf(parts);
  const texts = {
    title: cna.title,
    description: cna.descriptions,
    solution: cna.solutions,
    workaround: cna.workarounds,
  };
  const products = readProducts(parts, texts);

  const record: CveRecord = {
    rules: RECORD_RULES,
    ...texts,
    publisher,
    publishedOn: about.datePublished,
    updatedOn: about.dateUpdated,
    tags: [...new Set(cna.tags)].filter((tag) => tag && !tag.startsWith('x_')).slice(0, 5),
    cvss,
    otherScores,
    ...products,
    references: referencesOf(parts, products.affected),
    weaknesses: weaknessesOf(parts),
    ssvc: ssvcOf(parts),
  };
  return { state: 'published', detail: '', record };
}

export function malformed(detail: string): Reading {
  return { state: 'malformed', detail };
}

function rejection(cna: Container | undefined): string {
  const successors = cna?.replacedBy.slice(0, 10).join(', ');
  return [cna?.rejectedReasons, successors && `Replaced by ${successors}.`]
    .filter(Boolean)
    .join(' ');
}

function nameOfEnricher({ providerMetadata: { shortName } }: Container): string {
  return shortName === 'CISA-ADP' ? 'CISA' : shortName || 'a third party';
}

function scoresOf(parts: Part[]): Cvss[] {
  const scores = parts.flatMap(({ metrics, source }) =>
    STANDARDS.flatMap(([field, version]) =>
      metrics
        .flatMap((metric) => metric[field] ?? [])
        // Several in one version are for different set-ups.
        .sort((a, b) => b.baseScore - a.baseScore)
        .map(({ baseScore, vectorString }) => ({
          score: baseScore,
          version,
          source,
          vector: vectorString,
        })),
    ),
  );
  const keyOf = ({ score, version, source }: Cvss): string => `${score} ${version} ${source}`;
  return distinctBy(scores, keyOf).slice(0, MOST_SCORES);
}

function referencesOf(parts: Part[], products: CveRecord['affected']): RecordReference[] {
  const vendors = new Set(
    products
      .flatMap(({ vendor, product }) => [vendor, product])
      .flatMap((name) => {
        const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
        return [1, 2, 3].map((count) => words.slice(0, count).join(''));
      }),
  );

  const references = parts
    .flatMap(({ references }) => references)
    .filter(({ url, tags }) => isWebUrl(url) && !tags.includes('broken-link'))
    .map(({ url, tags }) => {
      const { href, hostname } = new URL(url);
      const isVendors = vendors.has(hostname.split('.').at(-2) ?? '') && !tags.includes('product');
      const tagged = tags.map((tag) => KIND_OF_TAG.get(tag));
      if (REPOSITORY_ADVISORY.test(href)) tagged.push('advisory');

      const kind = REFERENCE_KINDS.find((one) => tagged.includes(one));
      return { url: href, kind: kind ?? (isVendors ? 'vendor' : 'other') } as const;
    })
    .sort((a, b) => REFERENCE_KINDS.indexOf(a.kind) - REFERENCE_KINDS.indexOf(b.kind));
  return distinctBy(references, ({ url }) => url).slice(0, MOST_REFERENCES);
}

function weaknessesOf(parts: Part[]): CveRecord['weaknesses'] {
  const all = parts
    .flatMap(({ problemTypes }) => problemTypes.flatMap(({ descriptions }) => descriptions))
    .map(({ cweId, description }) => ({
      id: /^CWE-\d+/.exec(cweId || description)?.[0] ?? '',
      name: description.replace(/^CWE-(?:\d+|noinfo.*)[\s:-]*/, ''),
    }))
    .filter(({ id, name }) => id || name);

  // Beside a catalogued weakness, free text only says it again.
  const catalogued = all.filter(({ id }) => id);
  const chosen = catalogued.length > 0 ? catalogued : all;
  return distinctBy(chosen, ({ id, name }) => id || name).slice(0, MOST_WEAKNESSES);
}

/** CISA's decision, or else the publisher's own. */
function ssvcOf(parts: Part[]): Ssvc | null {
  const decisions = parts.flatMap(({ metrics, source }) =>
    metrics.flatMap(({ other }) => {
      const points = new Map(
        other?.content.options
          .flatMap((option) => Object.entries(option))
          .map(([name, value]) => [name.toLowerCase(), value.toLowerCase()]),
      );
      const exploitation = points.get('exploitation');
      if (!other || !exploitation) return [];

      return {
        exploitation,
        automatable: points.get('automatable') ?? '',
        technicalImpact: points.get('technical impact') ?? '',
        source,
        decidedOn: other.content.timestamp,
      };
    }),
  );
  return decisions.find(({ source }) => source === 'CISA') ?? decisions[0] ?? null;
}
