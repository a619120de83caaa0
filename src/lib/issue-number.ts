import { revealBidi } from './bidi.ts';

/** The number of an imported post that had none. It is never shown, and uses none up. */
export const UNNUMBERED = 0;

/** `Issue #12`, or nothing. */
export function issueLabel(issueNumber: number): string {
  return issueNumber === UNNUMBERED ? '' : `Issue #${issueNumber}`;
}

interface NumberedIssue {
  issueNumber: number;
  title: string;
}

/** `#12 Patch week`, or the title alone. */
export function numberedTitle(issue: NumberedIssue): string {
  const title = revealBidi(issue.title);
  return numberBeside(issue) === UNNUMBERED ? title : `#${issue.issueNumber} ${title}`;
}

/** The number to show beside the title: none if that says it itself, as imported titles do. */
export function numberBeside({ issueNumber, title }: NumberedIssue): number {
  const number = `0*${issueNumber}(?![\\w%]|[-.,/]\\d)`;
  const marked = `(?:[#№]|\\b(?:n[or]\\.|issue|edition|newsletter|episode|number))\\s*${number}`;
  const leading = `^\\W*${number}\\s*[-–—:|.)\\]]\\s`;

  const plain = title.replace(/(?<=\d),(?=\d{3})/g, '');
  return new RegExp(`${marked}|${leading}`, 'i').test(plain) ? UNNUMBERED : issueNumber;
}
