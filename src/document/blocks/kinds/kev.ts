import { formatDay } from '../../../lib/dates.ts';
import { counted } from '../../../lib/text.ts';
import { heading } from '../../markdown/build.ts';
import { type Block, type Inline, paragraph, textRun } from '../../markdown/tree.ts';
import type { KevBlock, KevRow } from '../block.ts';
import { type Kind, partOf } from '../kind.ts';

const TITLE = 'New in CISA’s KEV catalog';
const COLUMNS = ['CVE', 'Product', 'Flaw', 'Due'];

export const kev: Kind<KevBlock> = {
  noun: 'KEV table',
  plainFields: [],
  markdownFields: [],
  isEmpty: ({ from, to }) => !from || !to,

  parts: (block, setting) => [
    partOf(block, setting, { title: TITLE, heading: heading(2, TITLE), body: bodyOf(block) }),
  ],
  flat: ({ level, body }) => [heading(level, TITLE), ...body],
};

function bodyOf({ from, to, rows = [] }: KevBlock): Block[] {
  const days =
    from === to
      ? `on ${formatDay(to, 'long')}`
      : `from ${formatDay(from, 'long')} to ${formatDay(to, 'long')}`;
  // Our copy of the catalogue may be behind, so this doesn't claim that CISA added none.
  if (rows.length === 0) return [paragraph(textRun(`No additions are on record ${days}.`))];

  const flaws = counted(rows.length, 'exploited vulnerability', 'exploited vulnerabilities');
  return [
    paragraph(textRun(`CISA added ${flaws} ${days}.`)),
    { type: 'table', rows: [COLUMNS.map((name) => [textRun(name)]), ...rows.map(cellsOf)] },
  ];
}

function cellsOf({ cveId, vendor, product, name, dueOn, ransomware }: KevRow): Inline[][] {
  const affected = product.startsWith(vendor) ? product : `${vendor} ${product}`;
  // CISA's names repeat the product, and end in the same word.
  const rest = name.startsWith(`${affected} `) ? name.slice(affected.length + 1) : name;
  const flaw = [textRun(rest.replace(/ Vulnerability\s*$/, ''))];
  if (ransomware) flaw.push(textRun(' '), textRun('(used by ransomware)', { bold: true }));

  const due = dueOn && formatDay(dueOn, 'short').replaceAll(' ', '\u00a0');
  return [[textRun(cveId)], [textRun(affected)], flaw, [textRun(due)]];
}
