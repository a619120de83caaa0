/** Least severe first. */
export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

export const CATEGORIES = [
  'Security',
  'Privacy',
  'Malware',
  'Data Breach',
  'Vulnerability',
  'Policy',
] as const;

/** Only a `report` is news. */
export const GENRES = ['report', 'opinion', 'roundup', 'promo', 'business', 'offtopic'] as const;

export type Genre = (typeof GENRES)[number];

export type Severity = (typeof SEVERITIES)[number];

export type BuiltInCategory = (typeof CATEGORIES)[number];

/** One that is built in, or one of the editor's own. */
export type Category = string;
