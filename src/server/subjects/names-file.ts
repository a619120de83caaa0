// The shipped subjects are lines of text, a fifth the size of the same in JSON:
//   slug | kind | vendor's slug | name @ sources | alias @ sources | …
// A `?` before a name marks it as ordinary. A twin that was joined has `slug>survivor`.
import type { NameSource, SubjectKind } from '../../lib/subjects.ts';
import type { Name, Subject } from './directory.ts';

export function writeNames(subjects: Subject[]): string {
  const written = ({ text, sources, ordinary }: Name): string =>
    `${ordinary ? '?' : ''}${text}@${sources.join()}`;

  return subjects
    .map(({ slug, mergedInto, kind, vendor, names }) =>
      [mergedInto ? `${slug}>${mergedInto}` : slug, kind, vendor, ...names.map(written)].join('|'),
    )
    .join('\n');
}

export function readNames(file: string): Subject[] {
  return file.split('\n').map((line) => {
    const [slugs = '', kind, vendor, name = '', ...aliases] = line.split('|');
    const [slug = '', mergedInto = null] = slugs.split('>');
    return {
      slug,
      kind: kind as SubjectKind,
      vendor: vendor || null,
      names: [readName(name), ...aliases.map(readName)],
      mergedInto,
    };
  });
}

function readName(field: string): Name {
  const ordinary = field.startsWith('?');
  const at = field.lastIndexOf('@');
  const sources = field.slice(at + 1).split(',') as NameSource[];
  return { text: field.slice(ordinary ? 1 : 0, at), sources, ordinary };
}
