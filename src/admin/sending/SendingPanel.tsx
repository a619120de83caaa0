import { type ReactNode, useState } from 'react';
import { Tabs } from '../components/index.ts';
import { EmailPanel } from './EmailPanel.tsx';
import { ResultsPanel } from './ResultsPanel.tsx';
import { SharePanel } from './SharePanel.tsx';

const TABS = [
  { id: 'email', label: 'E-mail' },
  { id: 'share', label: 'Share' },
  { id: 'results', label: 'Results' },
] as const;

export interface SavedIssue {
  issueId: number;
  version: number;
}

/** What follows the writing of the open issue: its e-mail, posts about it, and how it did. */
export function SendingPanel(issue: SavedIssue): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('email');

  return (
    <div className="@container">
      <Tabs label="Sending" value={tab} onChange={(id) => setTab(id)} tabs={TABS}>
        {tab === 'email' && <EmailPanel {...issue} />}
        {tab === 'share' && <SharePanel {...issue} />}
        {tab === 'results' && <ResultsPanel issueId={issue.issueId} />}
      </Tabs>
    </div>
  );
}
