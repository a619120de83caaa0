import type { ReactNode } from 'react';
import type { CoveredSubject } from '../../contract/subjects.ts';
import { type SubjectKind, subjectPath } from '../../lib/subjects.ts';
import { counted } from '../../lib/text.ts';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';

const HEADINGS: Record<SubjectKind, string> = {
  actor: 'Threat actors',
  malware: 'Malware',
  vendor: 'Vendors',
  product: 'Products',
};

export function SubjectIndex({ subjects }: { subjects: CoveredSubject[] }): ReactNode {
  const groups = Object.entries(HEADINGS)
    .map(([kind, heading]) => ({
      heading,
      own: subjects.filter((subject) => subject.kind === kind),
    }))
    .filter(({ own }) => own.length > 0);

  return (
    <div className="wrap pt-12">
      <SectionHeading
        level={1}
        title="Subjects Covered"
        subtitle="The vendors, products, threat actors and malware that our issues have named."
      />
      {groups.map(({ heading, own }) => (
        <section key={heading} className="mb-10">
          <h2 className="eyebrow mb-3">{heading}</h2>
          <ul className="gap-x-10 sm:columns-2 lg:columns-3">
            {own.map(({ slug, name, issueCount }) => (
              <li
                key={slug}
                className="flex break-inside-avoid items-baseline justify-between gap-4 border-b border-line py-2"
              >
                <a href={subjectPath(slug)} className="text-link min-w-0">
                  {name}
                </a>
                <span className="shrink-0 text-sm text-muted">{counted(issueCount, 'issue')}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {groups.length === 0 && (
        <EmptyNotice>
          No issue has named one yet.{' '}
          <a href="/search" className="text-link underline">
            Search
          </a>{' '}
          finds those in the news.
        </EmptyNotice>
      )}
    </div>
  );
}
