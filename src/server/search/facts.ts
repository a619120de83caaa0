import type { OtherReport } from '../../contract/news.ts';
import { findCves, matchCves } from '../../lib/cve.ts';

// Beside its title and text, a document is found by a few facts that its text may not spell out.

export const FACT_SEPARATOR = ' · ';

export function passageFacts(passage: {
  title: string;
  text: string;
  links: string[];
  source?: string;
  category: string | null;
}): string[] {
  const { title, text, links, source = '', category } = passage;
  const hosts = links.map((link) => URL.parse(link)?.hostname ?? '');
  return listed([
    source,
    category ?? '',
    ...hosts,
    ...findCves(links.join(' ')),
    ...respelledCves(`${title}\n${text}`),
  ]);
}

export function newsFacts(item: {
  title: string;
  summary: string;
  source: string;
  cves: string[];
  others: OtherReport[];
}): string[] {
  const { title, summary, source, cves, others } = item;
  const headlines = others.map(({ headline }) => headline);
  return listed([source, ...cves, ...respelledCves(`${title}\n${summary}`), ...headlines]);
}

export function withFacts(text: string, facts: string[]): string {
  return [text, ...facts].join(FACT_SEPARATOR);
}

/** The ids that the text writes in some other way, such as the second of `CVE-2024-3400/3401`. */
function respelledCves(text: string): string[] {
  return matchCves(text)
    .filter(({ id, start, end }) => text.slice(start, end).toUpperCase() !== id)
    .map(({ id }) => id);
}

function listed(facts: string[]): string[] {
  return [...new Set(facts)].filter(Boolean);
}
