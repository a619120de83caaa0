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
      <div className="space-y-10">
        {isAdmin && (
          <WithDashboard>
            {({ securityLogs }) => <SecurityLog events={securityLogs} />}
          </WithDashboard>
        )}
        <div className="grid grid-cols-1 items-start gap-10 md:grid-cols-2">
          <CredentialsForm />
          <div className="space-y-10">
            <SecondFactorCard />
            <SessionsCard />
          </div>
        </div>
      </div>
    </>
  );
}
