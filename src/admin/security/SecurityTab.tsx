import type { ReactNode } from 'react';
import { useIsAdmin } from '../api/index.ts';
import { PageHeader } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';
import { CredentialsForm } from './CredentialsForm.tsx';
import { SecondFactorCard } from './SecondFactorCard.tsx';
import { SecurityLog } from './SecurityLog.tsx';
import { SessionsCard } from './SessionsCard.tsx';

export function SecurityTab(): ReactNode {
  const isAdmin = useIsAdmin();

  return (
    <>
      <PageHeader title="Security" />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="space-y-4">
          {isAdmin && (
            <WithDashboard>
              {({ securityLogs }) => <SecurityLog events={securityLogs} />}
            </WithDashboard>
          )}
          <SecondFactorCard />
          <SessionsCard />
        </div>
        <CredentialsForm />
      </div>
    </>
  );
}
