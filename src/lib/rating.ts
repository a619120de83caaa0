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

export type Severity = (typeof SEVERITIES)[number];

export type Category = (typeof CATEGORIES)[number];
