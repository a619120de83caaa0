// Shows why a result was found where its own words don't: through another name, or by its source.
import { sql } from 'kysely';
import type { SearchResult } from '../../contract/search.ts';
import { findCountries } from '../../lib/countries.ts';
import { nameKey } from '../../lib/subjects.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { type Directory, tellingNames } from '../subjects/directory.ts';
import { loadDirectory } from '../subjects/store.ts';
import type { Hit } from './find-hits.ts';
import { type Mark, type Marker, markerFor } from './marks.ts';
import type { Query } from './query.ts';
import { toResult } from './results.ts';

interface Mentioned {
  isNews: boolean;
  id: number;
  subject: string;
  written: string;
}

/** A name in the text that stands for one in the query. */
interface Substitute {
  written: string;
  sentence: string;
}

export async function explained(
  db: Database,
  query: Query,
  hits: Hit[],
  nearMatch: boolean,
): Promise<SearchResult[]> {
  const marker = markerFor(query);

  const plain = hits.map((hit) => {
    const shown = new Set<number>();
    const result = toResult(hit, (text) => noting(marker(text), shown), nearMatch);
    const unshown = query.clauses.filter(({ required }, clause) => required && !shown.has(clause));
    return {
      hit,
      result,
      keys: unshown.flatMap(({ names }) => names),
      isClear: unshown.length === 0,
    };
  });

  const unclear = plain.filter(({ isClear }) => !isClear).map(({ hit }) => hit);
  if (unclear.length === 0) return plain.map(({ result }) => result);

  const directory = await loadDirectory(db);
  const mentions = await findMentions(db, unclear);
  const sources = await findSources(db, idsOf(unclear, false));

  return plain.map(({ hit, result, keys, isClear }) => {
    if (isClear) return result;

    const own = mentions.filter(
      ({ id, isNews }) => id === hit.found.id && isNews === isNewsHit(hit),
    );
    const substitutes = [...amongSubjects(directory, own, keys), ...amongCountries(hit, keys)];
    const whole =
      hit.contentType === 'news_item'
        ? hit
        : { ...hit, found: { ...hit.found, source: sources.get(hit.found.id) } };

    return {
      ...toResult(whole, alsoMarking(marker, substitutes), nearMatch),
      foundThrough: substitutes.map(({ sentence }) => sentence).join(' ') || undefined,
    };
  });
}

function amongSubjects(directory: Directory, mentions: Mentioned[], keys: string[]): Substitute[] {
  return mentions.flatMap(({ subject: slug, written }) => {
    const subject = directory.find(slug);
    const asked = subject && tellingNames(subject).find((name) => keys.includes(nameKey(name)));
    if (!subject || !asked) return [];

    const name = subject.names[0].text;
    const isOwnName = subject.names.some(({ text }) => nameKey(text) === nameKey(written));
    if (!isOwnName && subject.kind === 'vendor') {
      return { written, sentence: `Mentions ${written}, from ${name}.` };
    }
    const aliases = [asked, written].filter((alias) => nameKey(alias) !== nameKey(name));
    const are = aliases.length > 1 ? 'are other names' : 'is another name';
    return aliases.length > 0
      ? { written, sentence: `${aliases.join(' and ')} ${are} for ${name}.` }
      : [];
  });
}

function amongCountries({ found }: Hit, keys: string[]): Substitute[] {
  const texts =
    'text' in found
      ? [found.text]
      : [found.summary, ...found.others.map(({ headline }) => headline)];

  return findCountries([found.title, ...texts].join('\n'))
    .flatMap(({ written, names }) => {
      const asked = names.find((name) => keys.includes(nameKey(name)));
      return asked ? { written, sentence: `${asked} also finds “${written}”.` } : [];
    })
    .slice(0, 1);
}

function alsoMarking(marker: Marker, substitutes: Substitute[]): Marker {
  return (text) => {
    const names = substitutes.flatMap(({ written }): Mark[] => {
      const start = text.indexOf(written);
      return start < 0 ? [] : [{ start, end: start + written.length, clause: -1 }];
    });
    return [...marker(text), ...names].sort((a, b) => a.start - b.start);
  };
}

function noting(marks: Mark[], shown: Set<number>): Mark[] {
  for (const { clause } of marks) shown.add(clause);
  return marks;
}

async function findMentions(db: Database, hits: Hit[]): Promise<Mentioned[]> {
  const { rows } = await sql<Mentioned>`
    select true as is_news, news_id as id, subject, written from news_subjects
    where news_id = ${anyOf(idsOf(hits, true))}
    union all
    select false, passage_id, subject, written from passage_subjects
    where passage_id = ${anyOf(idsOf(hits, false))}
  `.execute(db);
  return rows;
}

async function findSources(db: Database, passageIds: number[]): Promise<Map<number, string>> {
  if (passageIds.length === 0) return new Map();

  const passages = await db
    .selectFrom('passages')
    .select(['id', 'source'])
    .where('id', '=', anyOf(passageIds))
    .execute();
  return new Map(passages.map(({ id, source }) => [id, source]));
}

function idsOf(hits: Hit[], isNews: boolean): number[] {
  return hits.filter((hit) => isNewsHit(hit) === isNews).map(({ found }) => found.id);
}

function isNewsHit({ contentType }: Hit): boolean {
  return contentType === 'news_item';
}
