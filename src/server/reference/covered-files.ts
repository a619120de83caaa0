// The table of covered CVEs, for a spreadsheet and for a feed reader.
import { CVE_NOTICE } from '../../contract/cve-record.ts';
import type { CoveredCve } from '../../contract/reference.ts';
import { paragraphHtml, writeRss } from '../../document/feeds/rss.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { formatDay, noonUtc } from '../../lib/dates.ts';
import { cvePath, issuePath } from '../../lib/urls.ts';
import { FEED_PATH } from '../../ui/cve/addresses.ts';
import { scoreInWords } from '../../ui/cve/score.tsx';

/** What a spreadsheet would run. The library's own pattern misses a cell with a line break. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const COLUMNS: Record<string, (cve: CoveredCve, siteUrl: string) => unknown> = {
  CVE: ({ id }) => id,
  Vendor: ({ vendor }) => vendor,
  Product: ({ product }) => product,
  Name: ({ name }) => name,
  Rejected: ({ rejected }) => (rejected ? 'yes' : ''),
  'CVSS score': ({ cvss }) => cvss?.score,
  'CVSS version': ({ cvss }) => cvss && `v${cvss.version}`,
  'Scored by': ({ cvss }) => cvss?.source,
  'Known exploited': ({ listedOn }) => (listedOn ? 'yes' : ''),
  'Added to KEV': ({ listedOn }) => listedOn,
  'Due date': ({ dueDate }) => dueDate,
  EPSS: ({ epss }) => epss,
  'Last covered': ({ lastCovered }) => lastCovered,
  Story: ({ title }) => title,
  'Story address': ({ slug, anchor }, siteUrl) => siteUrl + issuePath(slug, anchor),
};

export async function coveredCsv(cves: CoveredCve[], { url }: SiteIdentity): Promise<string> {
  const { default: Papa } = await import('papaparse');
  // In a column of the first row, since a line of its own would be read as a CVE.
  const rows = cves.map((cve, index) => [
    ...Object.values(COLUMNS).map((read) => read(cve, url)),
    index === 0 ? CVE_NOTICE : '',
  ]);

  const options = { escapeFormulae: FORMULA, quotes: (cell: unknown) => typeof cell === 'string' };
  return BYTE_ORDER_MARK + Papa.unparse([[...Object.keys(COLUMNS), 'Notice'], ...rows], options);
}

export function exploitedFeed(
  cves: CoveredCve[],
  { name, url }: SiteIdentity,
  now: Date,
): Promise<string> {
  return writeRss({
    title: `${name}: covered CVEs that are exploited`,
    description: `CVEs that our issues have named, as CISA adds them to its catalogue. ${CVE_NOTICE}`,
    pageUrl: `${url}/cve`,
    feedUrl: url + FEED_PATH,
    items: cves.map((cve) => ({
      id: `${url}${cvePath(cve.id)}#exploited`,
      title: `${cve.id} is known exploited: ${cve.name}`,
      url: url + cvePath(cve.id),
      publishedAt: new Date(Math.min(Date.parse(noonUtc(cve.listedOn ?? cve.lastCovered)), +now)),
      author: name,
      categories: [cve.id, cve.vendor].filter(Boolean),
      summaryHtml: paragraphHtml(summaryOf(cve)),
    })),
  });
}

function summaryOf({ cvss, dueDate, title, lastCovered }: CoveredCve): string {
  return [
    cvss && `${scoreInWords(cvss)}.`,
    dueDate && `US federal due date: ${formatDay(dueDate, 'long')}.`,
    `Last covered on ${formatDay(lastCovered, 'long')}, in “${title}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}
