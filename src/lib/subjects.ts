import { foldAccents } from './text.ts';

export const SUBJECT_KINDS = ['vendor', 'product', 'actor', 'malware'] as const;

export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export const KIND_NAMES: Record<SubjectKind, string> = {
  vendor: 'Vendor',
  product: 'Product',
  actor: 'Threat actor',
  malware: 'Malware',
};

/** Who says that a subject has a name. */
export const NAME_SOURCES = {
  kev: 'CISA KEV',
  cve: 'CVE records',
  misp: 'MISP',
  attack: 'MITRE ATT&CK',
  own: 'Watchdesk',
  editor: 'The editor',
};

export type NameSource = keyof typeof NAME_SOURCES;

export interface SubjectLink {
  slug: string;
  name: string;
  kind: SubjectKind;
}

export interface IssueSubject extends SubjectLink {
  /** What the issue calls it. */
  written: string;
}

/** Any other subject is a vendor or a product. */
export function isThreat({ kind }: { kind: SubjectKind }): boolean {
  return kind === 'actor' || kind === 'malware';
}

export function subjectPath(slug: string): string {
  return `/subject/${encodeURIComponent(slug)}`;
}

/** Of a stack's subjects. Each costs its feed a query. */
export const MOST_IN_A_FEED = 60;

/** The address of a stack's page or feed. Its entries are subjects' slugs or names, or any words. */
export function stackPath(entries: string[], ending: '' | '.xml' = ''): string {
  return `/stack${ending}?subjects=${entries.map(encodeURIComponent).join(',')}`;
}

/** Equal for `APT29`, `APT-29` and `apt 29`. */
export function nameKey(name: string): string {
  // Every word of every text comes through here.
  if (/^[a-zA-Z\d]*$/.test(name)) return name.toLowerCase();
  return foldAccents(name).replace(/[^\p{L}\p{N}+]/gu, '');
}
