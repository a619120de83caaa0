// Holds each story and brief against what was read for it.

import type { Check } from '../../contract/checks.ts';
import { groupOf, type IssueBlock } from '../../document/blocks/block.ts';
import { kindOf } from '../../document/blocks/kinds/index.ts';
import { isCopied } from '../../document/copied-text.ts';
import { findCves } from '../../lib/cve.ts';
import { formatDay } from '../../lib/dates.ts';
import { distinctBy } from '../../lib/lists.ts';
import { truncate } from '../../lib/text.ts';
import { cvePath } from '../../lib/urls.ts';
import type { StoredIssue } from '../issues/queries.ts';
import { findWaived } from '../issues/waivers.ts';
import type { Services } from '../platform/services.ts';
import { findUnsourced, read, type Source, type Unsourced } from './facts/compare.ts';
import { type Entry, entriesFor, findRecentEntries } from './facts/related-kev.ts';
import { findCveSources, findSources, type StorySource } from './facts/sources.ts';
import { type Field, namedBlocks, placeIn, warning } from './fields.ts';

const NOUNS: Record<Unsourced['kind'], string> = {
  figure: 'figure',
  day: 'date',
  version: 'version',
  cve: 'id',
  code: 'name',
  name: 'name',
  quotation: 'quotation',
};

const DENIES_ID =
  /(\bno|\bwithout an?|\b(not|\w+n[’']t|yet to)( \w+){1,4} an?|awaiting an?|lacks an?) CVE\b(?!-)/i;

/** Of a story such as a Patch Tuesday, the editor writes about the first few. */
const CVES_PER_STORY = 20;

export async function checkSources(
  services: Services,
  issue: StoredIssue,
  fields: Field[],
): Promise<Check[]> {
  const { db } = services;
  const fieldsByBlock = Map.groupBy(fields, ({ place }) => place.blockId);
  const reporting = namedBlocks(issue.blocks).flatMap(({ block, name }) => {
    const own = fieldsByBlock.get(block.id) ?? [];
    const reported: string[] = kindOf(block).reportedFields ?? [];
    const checked = own.filter(({ place }) => reported.includes(place.field));

    const links = own.flatMap((field) => field.links);
    return checked.length > 0 ? { block, name, checked, links, groupId: groupOf(block) } : [];
  });

  const sources = await findSources(db, reporting);
  const recent = await findRecentEntries(services);
  const cvesOf = reporting.map(({ checked }, index) => {
    const own = sources[index] ?? [];
    const text = own.map((source) => source.text).join('\n');
    const named = findCves(text);

    // A mistyped id may be another flaw's, so its own record does not vouch for it.
    const written = findCves(checked.map((field) => field.text).join('\n'));
    const listed = entriesFor(text, recent).map(({ cveId }) => cveId);
    const vouched = written.filter((id) => named.includes(id) || listed.includes(id));
    return [...vouched, ...named.slice(0, CVES_PER_STORY)];
  });
  const cveSources = await findCveSources(db, [...new Set(cvesOf.flat())]);
  const waived = await findWaived(db, issue.id);

  return reporting.flatMap(({ block, name, checked }, index) => {
    const found = sources[index] ?? [];
    const own = found.length > 0 ? found : excerptOf(block);
    const checks: Check[] = [];

    if (block.kind === 'story') {
      const texts = [block.excerpt, ...own.map(({ text }) => text)];
      if (texts.some((text) => isCopied(block.description, text ?? ''))) {
        const message = `S${name.slice(1)}’s description is still the source’s words. Rewrite it, or mark it as a quote.`;
        checks.push({ code: 'NOT_REWRITTEN', message, place: placeIn(block, 'description') });
      }
    }
    // With nothing to compare with, every fact would be a warning.
    if (own.length === 0) return checks;

    const facts = (cvesOf[index] ?? []).flatMap((id) => cveSources.get(id) ?? []);
    const listed = entriesFor(checked.map(({ statements }) => statements).join('\n'), recent);
    // The year, and an outlet's name such as 404 Media, need no source.
    const given = [issue.publicationDate.slice(0, 4), ...own.map((source) => source.name)];
    const known = { name: '', url: null, ...read(given.join('\n')), sentences: [] };
    const unsourced = checked.flatMap((field) => [
      ...unsourcedIn(field, own, [...facts, known]),
      ...deniedIdIn(field, listed),
    ]);
    const keyOf = ({ place }: Check): string => `${block.id} ${place.text?.toLowerCase()}`;
    return [...checks, ...distinctBy(unsourced, keyOf).filter((one) => !waived.has(keyOf(one)))];
  });
}

/** A story block keeps its source's excerpt, which outlives the report. */
function excerptOf(block: IssueBlock): StorySource[] {
  if (!('excerpt' in block) || !block.excerpt) return [];

  return [{ name: block.source, url: block.sourceUrl, ...read(block.excerpt), isWhole: false }];
}

function unsourcedIn(field: Field, articles: StorySource[], others: Source[]): Check[] {
  const unread = articles.filter(({ isWhole }) => !isWhole);
  const names = [...new Set(unread.map(({ name }) => name))].join(', ');
  const doubt =
    unread.length === articles.length
      ? ' Only excerpts were at hand.'
      : names && ` Of ${truncate(names, 80)}, only excerpts were at hand.`;

  return findUnsourced(field.statements, field.quoted, [...articles, ...others]).map(
    ({ kind, text, nearest }) => {
      const message = `The ${NOUNS[kind]} “${truncate(text, 120)}” in ${field.name} is in none of its sources.${doubt}`;
      return { ...warning('UNSOURCED_FACT', message, field, text), nearest };
    },
  );
}

/** The first reports say that a flaw has no id, and by the day of the issue it has one. */
function deniedIdIn(field: Field, [entry]: Entry[]): Check[] {
  const [denial] = DENIES_ID.exec(field.statements) ?? [];
  if (!denial || !entry || findCves(field.statements).includes(entry.cveId)) return [];

  const { cveId, name, dateAdded } = entry;
  const message = `“${denial}” in ${field.name} may be out of date: CISA lists ${cveId} for that product.`;
  const text = `${cveId}, ${name}, is listed as exploited since ${formatDay(dateAdded, 'long')}.`;
  const nearest = { source: 'CISA', url: cvePath(cveId), text, fact: cveId };
  return [{ ...warning('UNSOURCED_FACT', message, field, denial), nearest }];
}
