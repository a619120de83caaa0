import type { ReactNode } from 'react';
import type { Place } from '../../../contract/checks.ts';
import type { IssueRecord } from '../../../contract/issues.ts';
import { ChecksPanel } from '../../checks/ChecksPanel.tsx';
import { navigate } from '../../navigation.ts';
import { $warningCount, goTo } from '../view.ts';

/** The open issue's checks, each of which leads to its place. */
export function IssueChecks({
  issue,
  atFirst,
}: {
  issue: IssueRecord;
  atFirst?: number;
}): ReactNode {
  const { id, version, status } = issue;

  return (
    <ChecksPanel
      key={id}
      issueId={id}
      version={version}
      status={status}
      atFirst={atFirst}
      onGoTo={showPlace}
      onCount={$warningCount.set}
    />
  );
}

function showPlace(place: Place): void {
  if (place.field === 'settings') navigate('settings');
  else goTo(place);
}
