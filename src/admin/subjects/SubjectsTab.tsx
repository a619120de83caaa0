import { Plus, Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SubjectLink } from '../../lib/subjects.ts';
import { useQuery } from '../api/index.ts';
import { Button, EmptyState, PageHeader, Section } from '../components/index.ts';
import { setParameters, useParameter } from '../navigation.ts';
import { SubjectDialog } from './SubjectDialog.tsx';
import { SubjectFinder, SubjectList } from './SubjectFinder.tsx';
import { SubjectPanel } from './SubjectPanel.tsx';

export function SubjectsTab(): ReactNode {
  const slug = useParameter('subject');
  const [isAdding, setAdding] = useState(false);
  const { data: hidden = [] } = useQuery('GET /api/admin/hidden-subjects');
  const open = (subject: SubjectLink): void => setParameters({ subject: subject.slug });

  return (
    <>
      <PageHeader
        title="Subjects"
        description="The vendors, products, threat actors and malware that are recognised in issues and news."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Add Subject
          </Button>
        }
      />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[18rem_minmax(0,1fr)]">
        <div className="space-y-6">
          <SubjectFinder label="Find a subject" chosen={slug} onChoose={open} />
          {hidden.length > 0 && (
            <Section title="Hidden">
              <SubjectList subjects={hidden} chosen={slug} onChoose={open} />
            </Section>
          )}
        </div>
        {slug ? (
          <SubjectPanel key={slug} slug={slug} />
        ) : (
          <EmptyState icon={Tags} title="No subject is open">
            Find one by any of its names, to rename, merge or hide it, or to remove a wrong mention.
          </EmptyState>
        )}
      </div>
      {isAdding && <SubjectDialog onClose={() => setAdding(false)} />}
    </>
  );
}
