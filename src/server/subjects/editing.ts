// The editor's changes to subjects. Each returns the rows to store, the resulting subject first.
import type { Place, SubjectInput } from '../../contract/subjects.ts';
import { isThreat, nameKey } from '../../lib/subjects.ts';
import { foldAccents, foldWhitespace } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError, invalid, notFound } from '../platform/http/errors.ts';
import type { Directory, Name, Naming, Subject } from './directory.ts';
import { subjectCalled } from './look-up.ts';
import { isOrdinary } from './ordinary.ts';

export type Edited = [Subject, ...Subject[]];

export function addSubject(directory: Directory, input: SubjectInput): Edited {
  // A name in another script keeps its letters.
  const base =
    foldAccents(input.name.replaceAll('+', ' plus '))
      .normalize('NFC')
      .match(/[\p{L}\p{N}\p{M}]+/gu)
      ?.join('-') ?? 'subject';
  let slug = base;
  for (let number = 2; directory.find(slug); number++) slug = `${base}-${number}`;

  const blank: Subject = {
    slug,
    kind: input.kind,
    vendor: null,
    names: [editorsName(input.name)],
    mergedInto: null,
  };
  refuseTakenName(directory, blank, input.name);
  return [edited(directory, blank, input)];
}

/** The slug stays. So does the former name, as an alias, unless `aliases` is given without it. */
export function editSubject(
  directory: Directory,
  slug: string,
  input: Partial<SubjectInput>,
): Edited {
  const subject = existing(directory, slug);
  if (input.name && nameKey(input.name) !== nameKey(subject.names[0].text)) {
    refuseTakenName(directory, subject, input.name);
  }
  return [edited(directory, subject, input)];
}

export function mergeSubjects(directory: Directory, slug: string, into: string): Edited {
  const [absorbed, survivor] = [existing(directory, slug), existing(directory, into)];
  if (absorbed === survivor) throw invalid('A subject cannot be merged into itself.');

  const names = structuredClone(survivor.names);
  for (const name of absorbed.names) addName(names, name);
  return [
    { ...survivor, names },
    { ...absorbed, mergedInto: survivor.slug },
  ];
}

/** Those that the editor merged into the subject. The twins that are shipped joined have no names to go back to. */
export function mergedInto(directory: Directory, shipped: Subject[], survivor: Subject): Subject[] {
  const twins = new Set(
    shipped.filter((one) => one.mergedInto).map(({ slug, mergedInto }) => `${slug}>${mergedInto}`),
  );
  return directory.all.filter(
    ({ slug, mergedInto }) => mergedInto === survivor.slug && !twins.has(`${slug}>${mergedInto}`),
  );
}

/** The survivor gives the names back, but for its own and those that it is shipped with. */
export function undoMerge(directory: Directory, shipped: Subject[], slug: string): Edited {
  const survivor = existing(directory, slug);
  const absorbed = mergedInto(directory, shipped, survivor).find((one) => one.slug === slug);
  if (!absorbed)
    throw invalid(
      'It is not one that was merged into a present subject. Undo the later merge first.',
    );

  const keysOf = (subject?: Subject): string[] =>
    subject?.names.map(({ text }) => nameKey(text)) ?? [];
  const own = keysOf(shipped.find((one) => one.slug === survivor.slug));
  const leaving = keysOf(absorbed).filter((key) => !own.includes(key));

  const [name, ...aliases] = survivor.names;
  const staying = aliases.filter(({ text }) => !leaving.includes(nameKey(text)));
  return [
    { ...absorbed, mergedInto: null },
    { ...survivor, names: [name, ...staying] },
  ];
}

export async function markMention(
  trx: Database,
  directory: Directory,
  slug: string,
  place: Place,
  wrong: boolean,
): Promise<void> {
  const subject = existing(directory, slug);
  const slugs = directory.all
    .filter((other) => directory.find(other.slug) === subject)
    .map(({ slug }) => slug);

  const owner = await ('newsId' in place
    ? trx.selectFrom('news').select('id').where('id', '=', place.newsId)
    : trx.selectFrom('newsletters').select('id').where('id', '=', place.newsletterId)
  ).executeTakeFirst();
  if (!owner) throw notFound('newsId' in place ? 'News item' : 'Newsletter');

  await trx
    .deleteFrom('wrongMentions')
    .where('subject', '=', anyOf(slugs))
    .where((eb) => eb.and(place))
    .execute();
  if (wrong)
    await trx
      .insertInto('wrongMentions')
      .values({ subject: subject.slug, ...place })
      .execute();
}

/** A name that is there already gains its sources. */
export function addName(names: Name[], name: Name): void {
  const same = names.find(({ text }) => nameKey(text) === nameKey(name.text));
  if (same) same.sources = [...new Set([...same.sources, ...name.sources])];
  else names.push({ ...name });
}

function edited(directory: Directory, subject: Subject, input: Partial<SubjectInput>): Subject {
  const {
    name = subject.names[0].text,
    kind = subject.kind,
    hidden = subject.hidden ?? false,
  } = input;
  const { aliases = subject.names.map(({ text }) => text) } = input;

  function kept(typed: string): Name {
    const known = subject.names.find(({ text }) => nameKey(text) === nameKey(typed));
    return known ? { ...known, text: foldWhitespace(typed) } : editorsName(typed);
  }
  const names: Subject['names'] = [kept(name)];
  for (const alias of aliases) addName(names, kept(alias));

  const vendor =
    input.vendor === undefined ? subject.vendor : vendorCalled(directory, input.vendor);
  return { ...subject, kind, names, hidden, vendor: isThreat({ kind }) ? null : vendor };
}

function editorsName(typed: string): Name {
  const text = foldWhitespace(typed);
  // The editor means several words with capitals as a name, and a short one with a digit too.
  return { text, sources: ['editor'], ordinary: !/[ \d]/.test(text) && isOrdinary(text) };
}

function vendorCalled(directory: Directory, typed: string | null): string | null {
  if (typed === null) return null;

  const vendor = subjectCalled(directory, typed);
  if (vendor?.kind !== 'vendor') throw invalid(`No vendor is called “${typed}”. Add it first.`);
  return vendor.slug;
}

function refuseTakenName(directory: Directory, self: Subject, typed: string): void {
  const others = directory.named(nameKey(typed)).filter(({ subject }) => subject !== self);
  const isMain = ({ subject, name }: Naming): boolean => name === subject.names[0];
  // An everyday word may be an alias of one thing and the name of another.
  const taken =
    others.find(isMain) ??
    others.find(({ subject, name }) => !name.ordinary || subject.kind === self.kind);
  if (!taken) return;

  const owner = `“${taken.subject.names[0].text}”${taken.subject.hidden ? ', which is hidden' : ''}`;
  const message = isMain(taken)
    ? `There already is a subject called ${owner}. Edit it, or merge the two.`
    : `“${taken.name.text}” already is an alias of ${owner}. Take it from that subject’s aliases first.`;
  throw new HttpError(409, 'SUBJECT_EXISTS', message);
}

function existing(directory: Directory, slug: string): Subject {
  const subject = directory.find(slug);
  if (!subject) throw notFound('Subject');
  return subject;
}
