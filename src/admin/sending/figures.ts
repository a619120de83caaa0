import { formatCount, formatPercent } from '../analytics/numbers.ts';

/** What is not known is never shown as zero. */
export function formatFigure(figure: number | null | undefined): string {
  return figure === null || figure === undefined ? '–' : formatCount(figure);
}

/** Empty where opens or clicks were counted each time, and so outnumber the recipients. */
export function shareOfRecipients(figure: number | null, recipients: number): string {
  return figure !== null && recipients > 0 && figure <= recipients
    ? formatPercent(figure / recipients)
    : '';
}
