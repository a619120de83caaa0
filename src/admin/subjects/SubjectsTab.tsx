import { Plus, Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Card, EmptyState, PageHeader } from '../components/index.ts';
import { setParameters, useParameter } from '../navigation.ts';
import { SubjectDialog } from './SubjectDialog.tsx';
import { SubjectFinder } from './SubjectFinder.tsx';
import { SubjectPanel } from './SubjectPanel.tsx';

export function SubjectsTab(): ReactNode {
  const slug = useParameter('subject');
  const [isAdding, setAdding] = useState(false);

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
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
        <Card>
          <SubjectFinder
            label="Find a subject"
            chosen={slug}
            onChoose={(subject) => setParameters({ subject: subject.slug })}
          />
        </Card>
        {slug ? (
          <SubjectPanel key={slug} slug={slug} />
        ) : (
          <Card>
            <EmptyState icon={Tags} title="No subject is open">
              Find one by any of its names, to rename it, merge it or remove a wrong mention.
            </EmptyState>
          </Card>
        )}
      </div>
      {isAdding && <SubjectDialog onClose={() => setAdding(false)} />}
    </>
  );
}
