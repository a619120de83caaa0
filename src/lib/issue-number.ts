/** The number of an imported post that had none. It is never shown, and uses none up. */
export const UNNUMBERED = 0;

/** `Issue #12`, or nothing. */
export function issueLabel(issueNumber: number): string {
  return issueNumber === UNNUMBERED ? '' : `Issue #${issueNumber}`;
}

/** `#12 Patch week`, or the title alone. */
export function numberedTitle(issue: { issueNumber: number; title: string }): string {
  return issue.issueNumber === UNNUMBERED ? issue.title : `#${issue.issueNumber} ${issue.title}`;
}
