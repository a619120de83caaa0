import Papa from 'papaparse';
import type { SponsorReport, Sponsorship } from '../../contract/results.ts';
import { formatDay } from '../../lib/dates.ts';
import { UNNUMBERED } from '../../lib/issue-number.ts';
import { sum } from '../../lib/lists.ts';

/** The report's figures, each with its heading and what it counts. */
export const FIGURES = [
  ['recipients', 'Recipients', 'The addresses that the e-mail was sent to.'],
  [
    'opens',
    'Opens',
    'As the mail service counts them, by a picture that loads. Apple Mail loads it unasked, and a reader without pictures is missed.',
  ],
  [
    'emailClicks',
    'E-mail clicks',
    'Clicks on your links in the e-mail, as the mail service counts them. Repeats and mail scanners may be among them.',
  ],
  [
    'views',
    'Page views',
    'Views of the issue’s page, without bots and readers who send Do Not Track or Global Privacy Control.',
  ],
  ['webClicks', 'Page clicks', 'Clicks on your links on that page, by the same readers.'],
] as const satisfies [keyof Sponsorship, string, string][];

export function figuresOf(issue: Sponsorship): (number | null)[] {
  return FIGURES.map(([field]) => issue[field]);
}

/** An e-mail's figures stay as they were on the day on which they were taken. */
export function originOf({ source, takenOn }: Sponsorship): string {
  return source && takenOn ? `${source}, ${formatDay(takenOn, 'short')}` : '';
}

/** Of the issues for which a figure is known. */
export function totalsOf({ issues }: SponsorReport): (number | null)[] {
  return FIGURES.map(([field]) => {
    const known = issues.flatMap((issue) => issue[field] ?? []);
    return known.length > 0 ? sum(known) : null;
  });
}

/** One row for each issue. The headings say what the figures count, since a file travels alone. */
export function reportAsCsv({ name, issues }: SponsorReport): string {
  const figures = FIGURES.map(([, heading, meaning]) => `${heading} (${meaning})`);
  const fields = [
    'Sponsor',
    'Date',
    'Issue',
    'Title',
    ...figures,
    'E-mail figures from',
    'Address',
  ];
  const data = issues.map((issue) => [
    name,
    issue.publicationDate,
    issue.issueNumber === UNNUMBERED ? '' : issue.issueNumber,
    issue.title,
    ...figuresOf(issue),
    originOf(issue),
    issue.url,
  ]);

  // Excel reads a file as UTF-8 only after this mark.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}
