import type { NewsSubject } from '../../contract/news.ts';
import {
  isThreat,
  type NameSource,
  nameKey,
  type SubjectKind,
  type SubjectLink,
} from '../../lib/subjects.ts';

export interface Name {
  text: string;
  sources: NameSource[];
  /** It is also everyday language, so that only its context shows when the subject is meant. */
  ordinary: boolean;
}

export interface Subject {
  slug: string;
  kind: SubjectKind;
  /** The slug of a product's vendor, or of a vendor's owner. */
  vendor: string | null;
  /** Its own name, and then its aliases. */
  names: [Name, ...Name[]];
  mergedInto: string | null;
  /** By the editor. It has no page, and its names are still known so that they mean nothing else. */
  hidden?: boolean;
}

export interface Naming {
  subject: Subject;
  name: Name;
}

/** All subjects, by slug and by name. */
export class Directory {
  readonly #bySlug: Map<string, Subject>;
  #byKey: Map<string, Naming[]> | undefined;

  /** Of two with one slug, the later counts. */
  constructor(subjects: Subject[]) {
    this.#bySlug = new Map(subjects.map((subject) => [subject.slug, subject]));
  }

  /** With those that were merged away. */
  get all(): Subject[] {
    return [...this.#bySlug.values()];
  }

  get living(): Subject[] {
    return this.all.filter(({ mergedInto }) => mergedInto === null);
  }

  /** The subject, or the one that it was merged into. */
  find(slug: string | null): Subject | undefined {
    const subject = slug === null ? undefined : this.#bySlug.get(slug);
    return subject?.mergedInto ? this.find(subject.mergedInto) : subject;
  }

  vendorOf(subject: Subject): Subject | undefined {
    const vendor = this.find(subject.vendor);
    return vendor === subject ? undefined : vendor;
  }

  /** Its vendor, and then whoever owns that: VMware and Broadcom, for vCenter. */
  vendorsOf(subject: Subject): Subject[] {
    const chain = new Set([subject]);
    for (const link of chain) chain.add(this.vendorOf(link) ?? link);
    return [...chain].slice(1);
  }

  /** With the vendors that it owns, and their products. */
  productsOf(vendor: Subject): Subject[] {
    if (vendor.kind !== 'vendor') return [];
    return this.living.filter((one) => one.vendor && this.vendorsOf(one).includes(vendor));
  }

  /** Everything that goes by a name with this `nameKey`. */
  named(key: string): Naming[] {
    if (!this.#byKey) {
      this.#byKey = new Map();
      for (const subject of this.living) this.#file(subject);
    }
    return this.#byKey.get(key) ?? [];
  }

  /** Not for the directory that `loadDirectory` shares. */
  add(subject: Subject): void {
    this.#bySlug.set(subject.slug, subject);
    this.#file(subject);
  }

  #file(subject: Subject): void {
    for (const name of subject.names) {
      const key = nameKey(name.text);
      this.#byKey?.set(key, [...this.named(key), { subject, name }]);
    }
  }
}

export function linkTo({ slug, names, kind }: Subject): SubjectLink {
  return { slug, name: names[0].text, kind };
}

/** The aliases are for the watchlist, which can't ask the server about a name. */
export function withAliases(subject: Subject): NewsSubject {
  return { ...linkTo(subject), aliases: tellingNames(subject).slice(1) };
}

export function isShown(subject: Subject | undefined): subject is Subject {
  return subject !== undefined && !subject.hidden;
}

/** The aliases that stand for the subject out of context. "Lead" does not, for APT41. */
export function tellingNames(subject: Subject): string[] {
  return subject.names
    .filter(
      ({ text, ordinary }, index) =>
        index === 0 || !ordinary || !isThreat(subject) || text.includes(' '),
    )
    .map(({ text }) => text);
}

/** Which of several that share a name it means: the editor's choice, or the one whose own it is. */
export function rightfulOwner(namings: Naming[]): Naming | undefined {
  const claims: ((naming: Naming) => boolean)[] = [
    () => true,
    ({ name }) => name.sources.includes('editor'),
    ({ name, subject }) => name === subject.names[0],
    ({ name }) => name.sources.includes('own'),
  ];
  return claims.map((claim) => namings.filter(claim)).find(({ length }) => length === 1)?.[0];
}
