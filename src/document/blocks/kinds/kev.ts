import * as z from 'zod';
import { after, DAY, formatDay, utcDay } from '../../../lib/dates.ts';
import { calendarDate } from '../../../lib/fields.ts';
import { counted } from '../../../lib/text.ts';
import type { Entry } from '../../email/pieces.ts';
import { heading } from '../../markdown/build.ts';
import { type Inline, type MarkdownBlock, paragraph, textRun } from '../../markdown/tree.ts';
import { idSchema, type Kind, partOf } from '../kind.ts';

export interface KevRow {
  cveId: string;
  vendor: string;
  product: string;
  name: string;
  /** `YYYY-MM-DD` */
  addedOn: string;
  /** `YYYY-MM-DD`, or empty. */
  dueOn: string;
  ransomware: boolean;
}

/** CISA's additions to its catalogue of exploited flaws, from one day to another inclusive. */
export interface KevBlock {
  kind: 'kev';
  id: string;
  from: string;
  to: string;
  /** The server freezes them at publication, and takes none from a client. */
  rows?: KevRow[];
}

/** The block is a few bytes, and brings in as many rows as its days have. */
const MAX_DAYS = 92;

export const kevSchema = z
  .object({ kind: z.literal('kev'), id: idSchema, from: calendarDate, to: calendarDate })
  .refine(({ from, to }) => from <= to && Date.parse(to) - Date.parse(from) < MAX_DAYS * DAY, {
    path: ['to'],
    error: `must be on or after the first day, and a KEV table covers at most ${MAX_DAYS} days`,
  });

const TITLE = 'New in CISA’s KEV catalog';
const COLUMNS = ['CVE', 'Product', 'Flaw', 'Due'];

export const kev: Kind<KevBlock> = {
  noun: 'KEV table',
  blank: (id) => ({
    kind: 'kev',
    id,
    from: utcDay(after(new Date(), -6 * DAY)),
    to: utcDay(new Date()),
  }),
  plainFields: [],
  markdownFields: [],
  dateFields: ['from', 'to'],
  describe: ({ from, to }) => [`KEV table: ${from} to ${to}`],
  isEmpty: ({ from, to }) => !from || !to,

  warning({ from, to, rows }) {
    const message = `The KEV table has no rows from ${from} to ${to}. Check its days, and that the catalog is up to date.`;
    return rows?.length === 0 ? { code: 'EMPTY_KEV_TABLE', field: 'from', message } : undefined;
  },

  parts: (block, setting) => [
    partOf(block, setting, { title: TITLE, heading: heading(2, TITLE), body: bodyOf(block) }),
  ],
  flat: ({ level, body }) => [heading(level, TITLE), ...body],

  email: ({ block, level, body }) => [
    { type: 'headline', level, content: [textRun(TITLE)] },
    { type: 'small print', blocks: body.filter(({ type }) => type !== 'table') },
    ...(block.rows?.length ? [{ type: 'entries', entries: block.rows.map(entryOf) } as const] : []),
  ],
};

function bodyOf({ from, to, rows = [] }: KevBlock): MarkdownBlock[] {
  const days =
    from === to
      ? `on ${formatDay(to, 'long')}`
      : `from ${formatDay(from, 'long')} to ${formatDay(to, 'long')}`;
  // Our copy of the catalogue may be behind, so this doesn't claim that CISA added none.
  if (rows.length === 0) return [paragraph(textRun(`No additions are on record ${days}.`))];

  const flaws = counted(rows.length, 'exploited vulnerability', 'exploited vulnerabilities');
  return [
    paragraph(textRun(`CISA added ${flaws} ${days}.`)),
    {
      type: 'table',
      listsExploited: true,
      rows: [COLUMNS.map((name) => [textRun(name)]), ...rows.map(cellsOf)],
    },
  ];
}

function cellsOf(row: KevRow): Inline[][] {
  return [[textRun(row.cveId)], [textRun(affectedOf(row))], flawOf(row), [textRun(dueOf(row))]];
}

function entryOf(row: KevRow): Entry {
  const note = row.dueOn && `Due ${dueOf(row)}`;
  return { name: affectedOf(row), text: flawOf(row), reference: row.cveId, note };
}

function affectedOf({ vendor, product }: KevRow): string {
  return product.startsWith(vendor) ? product : `${vendor} ${product}`;
}

function flawOf(row: KevRow): Inline[] {
  // CISA's names repeat the product, and end in the same word.
  const lead = `${affectedOf(row)} `;
  const rest = row.name.startsWith(lead) ? row.name.slice(lead.length) : row.name;
  const flaw = [textRun(rest.replace(/ Vulnerability\s*$/, ''))];
  if (row.ransomware) flaw.push(textRun(' '), textRun('(used by ransomware)', { bold: true }));
  return flaw;
}

function dueOf({ dueOn }: KevRow): string {
  return dueOn && formatDay(dueOn, 'short').replaceAll(' ', '\u00a0');
}
