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

export type Category = (typeof CATEGORIES)[number];
