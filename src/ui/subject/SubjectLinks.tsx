import type { ReactNode } from 'react';
import { type SubjectLink, subjectPath } from '../../lib/subjects.ts';

export function SubjectLinks({ subjects }: { subjects: SubjectLink[] }): ReactNode {
  if (subjects.length === 0) return null;

  return (
    <ul aria-label="Subjects" className="flex flex-wrap gap-1.5 font-sans text-xs print:hidden">
      {subjects.map(({ slug, name }) => (
        <li key={slug} className="max-w-full">
          <a
            href={subjectPath(slug)}
            className="block truncate rounded-full bg-sunken px-2.5 py-1 font-medium text-ink hover:text-accent"
          >
            {name}
          </a>
        </li>
      ))}
    </ul>
  );
}
