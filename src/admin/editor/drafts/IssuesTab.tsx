import type { ReactNode } from 'react';
import { PageHeader } from '../../components/index.ts';
import { DraftsPanel } from './DraftsPanel.tsx';

export function IssuesTab(): ReactNode {
  return (
    <>
      <PageHeader title="Issues" />
      <DraftsPanel />
    </>
  );
}
