import { MailOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IssueFigures } from '../../contract/analytics.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { Button, Dialog } from '../components/index.ts';
import { ResultsPanel } from './ResultsPanel.tsx';

/** An issue's results, without opening the issue. */
export function ResultsButton({ issue }: { issue: IssueFigures }): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button size="small" icon={MailOpen} className="mt-2" onClick={() => setOpen(true)}>
        Results with the e-mail
      </Button>
      <Dialog
        wide
        open={isOpen}
        onOpenChange={setOpen}
        title={numberedTitle(issue)}
        description="Results since it was published."
      >
        <ResultsPanel issueId={issue.id} />
      </Dialog>
    </>
  );
}
